package org.spile.ui.actions;

import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.spile.api.source.Selection;
import org.spile.engine.TestConnection;
import org.spile.engine.TestExtraction;
import org.spile.engine.cluster.DevCluster;
import org.spile.engine.edit.Variants;
import org.spile.model.ConnectionDef;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.PreviewView;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Problems;

/** Test extractions and connection tests. */
final class Testing {
    private Testing() {}

    static void test(Key key, String scratchStorage) {
        Key owner = key.kind() == ObjectKind.VARIANT ? key.extractor() : key;
        var extractor = (ExtractorDef) Editors.current(owner);
        Selection selection = Editors.current(key) instanceof VariantDef variant
                ? Variants.selection(extractor, variant)
                : Selection.ALL;
        Task.of(
                        "Test " + key.name(),
                        (monitor, cancellation) -> new TestExtraction(Desk.engine(), cancellation)
                                .test(extractor, selection, TestExtraction.USUAL_ROWS, scratchStorage))
                .onFailure(Checking.failureOf("Test", owner))
                .start(preview -> PreviewView.show(key, preview, ""));
    }

    static void askForStorage(Key key) {
        boolean hasCluster = Desk.snapshot()
                .find(new Key(ObjectKind.STORAGE, DevCluster.HDFS_STORAGE))
                .isPresent();
        var answers = new Answers()
                .with("storage", hasCluster ? DevCluster.HDFS_STORAGE : "")
                .judgedBy(given ->
                        new Problems(given).existing(ObjectKind.STORAGE).all());
        new FormDialog(
                        "Test " + key.name() + " on a Storage",
                        "Writes the first " + TestExtraction.USUAL_ROWS
                                + " rows to a scratch place, reads them back and removes them. The real target is not touched.",
                        "Test",
                        answers)
                .fields(given -> List.of(FormField.reference(ObjectKind.STORAGE, "Storage ID")))
                .ask(given -> test(key, given.text("storage")));
    }

    static void connection(Key key) {
        var connection = (ConnectionDef) Editors.current(key);
        Task.of("Test " + key, (monitor, cancellation) -> TestConnection.test(Desk.engine(), connection, cancellation))
                .start(steps -> MessageDialog.openInformation(
                        Ui.shell(), "Test " + key, "All steps passed:\n\n✓  " + String.join("\n✓  ", steps)));
    }
}
