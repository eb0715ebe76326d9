package org.spile.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Finding;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.model.Definition;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Collects the findings about one object. */
public final class Findings {
    /** Stops an operation on a definition that has errors. */
    public static final class Invalid extends SpileException {
        private static final long serialVersionUID = 1L;
        private static final int MOST_IN_MESSAGE = 8;

        private final transient List<Finding> findings;

        private Invalid(String message, List<Finding> findings) {
            super(Reason.INVALID, message, null);
            this.findings = findings;
        }

        public List<Finding> findings() {
            return findings;
        }
    }

    private final String object;
    private final List<Finding> all = new ArrayList<>();

    public Findings(Definition definition) {
        object = Key.of(definition).toString();
    }

    public void error(String code, String feature, String message) {
        error(code, feature, message, null);
    }

    public void error(String code, String feature, String message, Finding.@Nullable Fix fix) {
        all.add(new Finding(Finding.Severity.ERROR, code, object, feature, message, fix));
    }

    public void warning(String code, String feature, String message, Finding.@Nullable Fix fix) {
        all.add(new Finding(Finding.Severity.WARNING, code, object, feature, message, fix));
    }

    /** Turns the complaint of a look-up about a definition into an error. Other failures pass through. */
    public <T> Optional<T> attempt(String code, String feature, Supplier<@NonNull T> lookup) {
        try {
            return Optional.of(lookup.get());
        } catch (SpileException e) {
            if (e.reason() != SpileException.Reason.INVALID) {
                throw e;
            }
            error(code, feature, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    public List<Finding> all() {
        return List.copyOf(all);
    }

    public boolean hasErrors() {
        return all.stream().anyMatch(Finding::isError);
    }

    public void requireNoErrors() {
        List<Finding> errors = all.stream().filter(Finding::isError).toList();
        if (!errors.isEmpty()) {
            String indent = errors.size() == 1 ? " " : "\n  ";
            String lines = errors.stream()
                    .limit(Invalid.MOST_IN_MESSAGE)
                    .map(error -> indent + error.message())
                    .collect(Collectors.joining());
            String more = errors.size() > Invalid.MOST_IN_MESSAGE
                    ? indent + "'spile check' lists all " + errors.size() + "."
                    : "";
            throw new Invalid("Invalid " + object + ":" + lines + more, all());
        }
    }

    /** @param prefix what comes before an option's key in its feature */
    void checkOptions(String prefix, Options values, List<Option> declared) {
        List<String> keys = declared.stream().map(Option::key).toList();
        Option.problems(declared, values).forEach((key, problem) -> error("bad-option", prefix + key, problem));
        values.values().keySet().stream()
                .filter(key -> !keys.contains(key))
                .forEach(key -> error(
                        "unknown-option",
                        prefix + key,
                        "There is no option '" + key + "' here. Remove it." + Names.suggestion(key, keys),
                        new Finding.Fix("Remove the option", prefix + key, "")));
    }

    /** Checks a reference by name, and offers the nearest name as its fix. */
    <T extends Definition> Optional<T> checkReference(Workspace workspace, Class<T> type, String name) {
        ObjectKind kind = ObjectKind.of(type);
        if (name.isEmpty()) {
            error("missing-reference", kind.noun(), "A " + kind.noun() + " is required. Choose one.");
        } else if (workspace.find(kind, name).isEmpty()) {
            Optional<String> nearest = Names.nearest(name, workspace.names(kind));
            error(
                    "unknown-reference",
                    kind.noun(),
                    "There is no " + kind.noun() + " " + name + ". Choose another, or add it."
                            + Names.suggestion(name, workspace.names(kind)),
                    nearest.isPresent() ? new Finding.Fix("Use " + nearest.get(), kind.noun(), nearest.get()) : null);
        } else {
            return attempt("damaged", kind.noun(), () -> workspace.get(type, name));
        }
        return Optional.empty();
    }
}
