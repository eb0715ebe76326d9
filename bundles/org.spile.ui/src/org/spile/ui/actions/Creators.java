package org.spile.ui.actions;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jface.action.IAction;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Store;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Ui;

/** The File menu's ways to make a new object. */
public final class Creators {
    private Creators() {}

    public static List<IAction> all() {
        return List.of(
                Ui.action("T&able…", "table", () -> NewTable.ask("")),
                Ui.action("&Extractor…", "extractor", () -> NewExtractor.ask(ExtractorType.BINARY)),
                Ui.action("&Many Extractors…", "", MassCreation::ask),
                Ui.action("&Source…", "source", () -> NewConnection.ask(ObjectKind.SOURCE)),
                Ui.action("S&torage…", "storage", () -> NewConnection.ask(ObjectKind.STORAGE)));
    }

    static Key add(Definition definition) {
        new Store(Desk.engine()).add(definition);
        Desk.refresh();
        return Key.of(definition);
    }

    /** With one to choose from, or one source that most extractors read, the user need not choose. */
    static String obvious(ObjectKind kind, Predicate<Snapshot.Entry> suits) {
        List<Snapshot.Entry> all =
                Desk.snapshot().all(kind).stream().filter(suits).toList();
        List<String> read = Desk.snapshot().all(ObjectKind.EXTRACTOR).stream()
                .flatMap(entry -> entry.definition().stream())
                .map(found -> ((ExtractorDef) found).getSource())
                .toList();
        return all.stream()
                .map(entry -> entry.key().name())
                .filter(name -> all.size() == 1
                        || kind == ObjectKind.SOURCE && 2 * Collections.frequency(read, name) > read.size())
                .findFirst()
                .orElse("");
    }
}
