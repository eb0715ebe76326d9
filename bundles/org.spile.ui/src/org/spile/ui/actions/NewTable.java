package org.spile.ui.actions;

import java.util.List;
import org.spile.engine.Definitions;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.edit.Tables;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** The Create Table dialog. The table exists only in its editor until it is saved. */
public final class NewTable {
    private NewTable() {}

    public static void ask(String inPackage) {
        var answers = new Answers()
                .judgedBy(given -> new Problems(given)
                        .newName(ObjectKind.TABLE, "")
                        .when(
                                Editors.isOpen(new Key(ObjectKind.TABLE, given.text("name"))),
                                "name",
                                "A new table of this name is open already.")
                        .all());
        new FormDialog(
                        "Create Table",
                        "A table defines a target: its fields, and the storage that it lives in.",
                        "Create",
                        answers)
                .fields(given ->
                        List.of(FormField.text("name", "Name"), FormField.text("description", "Short description")))
                .ask(given -> {
                    TableDef table =
                            Tables.create(given.text("name"), Creators.obvious(ObjectKind.STORAGE, any -> true));
                    table.setDescription(Definitions.oneLine(given.text("description")));
                    table.setPackageName(inPackage);
                    table.setDictionary(Creators.obvious(
                            ObjectKind.SOURCE,
                            entry -> !ExtractorType.isFolder(
                                    Desk.engine(), entry.key().name())));
                    Ui.later(() -> Editors.openNew(table));
                });
    }
}
