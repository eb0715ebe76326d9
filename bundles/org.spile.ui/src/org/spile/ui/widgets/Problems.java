package org.spile.ui.widgets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.engine.edit.Store;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;

/** Collects what is wrong with a dialog's answers, by feature, from what the window already knows. */
public final class Problems {
    private final Options answers;
    private final Map<String, String> problems = new LinkedHashMap<>();

    public Problems(Options answers) {
        this.answers = answers;
    }

    /** @param prefix for a variant, its extractor and a slash */
    public Problems newName(ObjectKind kind, String prefix) {
        return add("name", new Store(Desk.engine()).problemWithNew(new Key(kind, prefix + answers.text("name"))));
    }

    /** For a copy or a renamed object, which must not come to override another. */
    public Problems unusedName(ObjectKind kind, String prefix) {
        return add("name", new Store(Desk.engine()).problemWithUnused(new Key(kind, prefix + answers.text("name"))));
    }

    public Problems existing(ObjectKind kind) {
        String name = answers.text(kind.noun());
        List<String> known = Desk.engine().workspace().names(kind);
        return when(
                known.stream().noneMatch(name::equalsIgnoreCase),
                kind.noun(),
                (name.isEmpty()
                                ? "A " + kind.noun() + " is required."
                                : "There is no " + kind.noun() + " " + name + ".")
                        + " Press F4 to choose one." + Names.suggestion(name, known));
    }

    public Problems required(String feature, String label) {
        return when(answers.text(feature).isBlank(), feature, label + " is required.");
    }

    public Problems packageName() {
        return answers.text("package").isEmpty() ? this : add("package", Key.problemWith(answers.text("package")));
    }

    public Problems options(List<Option> declared) {
        Option.problems(declared, answers).forEach(problems::putIfAbsent);
        return this;
    }

    public Problems when(boolean wrong, String feature, String message) {
        return add(feature, wrong ? Optional.of(message) : Optional.empty());
    }

    public Map<String, String> all() {
        return problems;
    }

    private Problems add(String feature, Optional<String> problem) {
        problem.ifPresent(message -> problems.putIfAbsent(feature, message));
        return this;
    }
}
