package org.spile.ui.actions;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.BrowserView;

/** What can be done to objects, wherever they are selected: in a tree, an editor or the main menu. */
public enum Verb {
    OPEN("Open", "edit", true, kind -> true, each(Editors::open)),
    NEW_VARIANT("Create Variant…", "variant", false, is(ObjectKind.EXTRACTOR), each(NewVariant::ask)),
    NEW_EXTRACTOR("Create Extractor…", "extractor", false, is(ObjectKind.TABLE), each(NewExtractor::askFor)),
    GENERATE(
            "Generate Variants…",
            "chart",
            false,
            is(ObjectKind.EXTRACTOR),
            each(key -> new GenerateVariants(key).ask())),
    CHECK("Check", "check", true, ObjectKind::isActivated, Checking::check),
    ACTIVATE(
            "Activate",
            "activate",
            true,
            is(ObjectKind.TABLE, ObjectKind.EXTRACTOR, ObjectKind.PACKAGE),
            keys -> Activating.activate(Desk.unpacked(keys), () -> {})),
    TEST("Test", "test", false, is(ObjectKind.EXTRACTOR, ObjectKind.VARIANT), each(key -> Testing.test(key, ""))),
    TEST_ON_STORAGE(
            "Test on Storage…",
            "storage",
            false,
            is(ObjectKind.EXTRACTOR, ObjectKind.VARIANT),
            each(Testing::askForStorage)),
    TEST_CONNECTION(
            "Test Connection", "test", false, is(ObjectKind.SOURCE, ObjectKind.STORAGE), each(Testing::connection)),
    RUN(
            "Run",
            "run",
            true,
            is(ObjectKind.EXTRACTOR, ObjectKind.VARIANT, ObjectKind.PACKAGE),
            keys -> Running.run(keys, Running.How.AS_IT_IS)),
    RUN_ON("Run On…", "", true, is(ObjectKind.EXTRACTOR, ObjectKind.VARIANT, ObjectKind.PACKAGE), RunOn::ask),
    RUN_FAILED(
            "Run Failed Again",
            "",
            true,
            is(ObjectKind.EXTRACTOR, ObjectKind.PACKAGE),
            keys -> Running.run(keys, Running.How.FAILED_ONLY)),
    REPLACE(
            "Run and Replace…",
            "",
            true,
            is(ObjectKind.EXTRACTOR, ObjectKind.VARIANT),
            keys -> Running.run(keys, Running.How.REPLACING)),
    DELTA_TOOLS("Delta Tools…", "", false, is(ObjectKind.EXTRACTOR), each(key -> new DeltaTools(key).open())),
    VERIFY("Verify", "check", false, is(ObjectKind.EXTRACTOR), each(Verifying::verify)),
    BROWSE("Browse Data", "table", false, ObjectKind::isActivated, each(BrowserView::browse)),
    COMPACT("Compact", "", false, ObjectKind::isActivated, each(Running::compact)),
    UNLOCK("Unlock Target…", "", false, ObjectKind::isActivated, each(Running::unlock)),
    COPY("Copy…", "copy", false, kind -> kind != ObjectKind.PACKAGE, each(Organizing::copy)),
    RENAME("Rename…", "", false, kind -> true, each(Organizing::rename)),
    WHERE_USED("Where Used", "search", false, kind -> kind != ObjectKind.VARIANT, each(Organizing::whereUsed)),
    DELETE("Delete…", "delete", true, kind -> true, Deleting::delete);

    /** Those in the main menu, which have a command and a key. */
    public static final List<Verb> WITH_KEYS = List.of(CHECK, ACTIVATE, TEST, RUN);

    public static final List<Verb> IN_EDITORS = List.of(CHECK, ACTIVATE, TEST, TEST_CONNECTION, RUN, BROWSE);

    private static final Set<Verb> GROUP_STARTS = Set.of(OPEN, CHECK, RUN, BROWSE, COPY);

    private final String label;
    private final String icon;
    private final boolean many;
    private final Predicate<ObjectKind> kinds;
    private final Consumer<List<Key>> work;

    Verb(String label, String icon, boolean many, Predicate<ObjectKind> kinds, Consumer<List<Key>> work) {
        this.label = label;
        this.icon = icon;
        this.many = many;
        this.kinds = kinds;
        this.work = work;
    }

    public static List<Key> keysIn(@Nullable ISelection selection) {
        return selection instanceof IStructuredSelection items
                ? Stream.of(items.toArray())
                        .filter(Key.class::isInstance)
                        .map(Key.class::cast)
                        .toList()
                : List.of();
    }

    public static void fill(IMenuManager menu, List<Key> keys) {
        for (Verb verb : values()) {
            if (GROUP_STARTS.contains(verb)) {
                menu.add(new Separator());
            }
            if (verb.appliesTo(keys)) {
                Action action = verb.action(() -> keys);
                verb.obstacle(keys.get(0)).ifPresent(reason -> {
                    action.setText(verb.label + "  (" + reason + ")");
                    action.setEnabled(false);
                });
                menu.add(action);
            }
        }
    }

    public static Optional<Verb> forTreeKey(int keyCode) {
        return Optional.ofNullable(Map.of((int) SWT.DEL, DELETE, SWT.F2, RENAME).get(keyCode));
    }

    public String commandId() {
        return "org.spile.ui." + Names.lower(name());
    }

    public boolean appliesTo(Key key) {
        return kinds.test(key.kind());
    }

    public boolean appliesTo(List<Key> keys) {
        return (many ? !keys.isEmpty() : keys.size() == 1) && keys.stream().allMatch(this::appliesTo);
    }

    public void runIfApplies(List<Key> keys) {
        try {
            if (appliesTo(keys)) {
                work.accept(keys);
            }
        } catch (SpileException e) {
            Ui.showError(label.replace("…", ""), String.valueOf(e.getMessage()));
        }
    }

    public Action action(Supplier<List<Key>> subject) {
        Action action = Ui.action(label, icon, () -> runIfApplies(subject.get()));
        if (WITH_KEYS.contains(this)) {
            action.setActionDefinitionId(commandId());
        }
        return action;
    }

    private Optional<String> obstacle(Key key) {
        return this == GENERATE
                ? GenerateVariants.obstacle(key)
                : this == DELTA_TOOLS ? DeltaTools.obstacle(key) : Optional.empty();
    }

    private static Predicate<ObjectKind> is(ObjectKind... kinds) {
        return List.of(kinds)::contains;
    }

    private static Consumer<List<Key>> each(Consumer<Key> work) {
        return keys -> keys.forEach(work);
    }
}
