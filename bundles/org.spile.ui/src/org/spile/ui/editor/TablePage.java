package org.spile.ui.editor;

import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.Option;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Ui;
import org.spile.ui.tree.StoragesView;
import org.spile.ui.widgets.Answers;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormDialog;
import org.spile.ui.widgets.FormField;
import org.spile.ui.widgets.Scroller;
import org.spile.ui.widgets.ValueHelp;

/** A table: its attributes, and its fields. */
final class TablePage implements Page {
    private final Draft draft;
    private final CTabFolder tabs;
    private final Form general;
    private final Form options;
    private final FieldGrid fields;

    TablePage(Composite parent, Draft draft) {
        this.draft = draft;
        tabs = new CTabFolder(parent, SWT.FLAT);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs);
        var scroller = new Scroller(tabs);
        Composite attributes = scroller.content();
        GridLayoutFactory.fillDefaults().margins(0, 10).spacing(0, 8).applyTo(attributes);
        general = new Form(
                attributes,
                draft,
                2,
                () -> List.of(
                        FormField.text("description", "Short description"),
                        FormField.reference(ObjectKind.PACKAGE, "Package"),
                        FormField.reference(ObjectKind.STORAGE, "Storage ID"),
                        FormField.of(Option.text("dictionary", "Data elements from")
                                        .help("The SAP source whose dictionary is searched for data elements"))
                                .with(ValueHelp.objects(ObjectKind.SOURCE, entry -> true))));
        var link = new Link(attributes, SWT.NONE);
        link.setText("Storages are added and tested in the <a>Storages view</a>.");
        link.addListener(SWT.Selection, event -> Ui.showView(StoragesView.ID, IWorkbenchPage.VIEW_ACTIVATE));
        GridDataFactory.fillDefaults().applyTo(new Label(attributes, SWT.SEPARATOR | SWT.HORIZONTAL));
        options = new Form(attributes, draft, 3, () -> StorageOptions.fields(draft));
        draft.follow(attributes, scroller::fit);
        addTab("Attributes", scroller.control());

        var fieldsTab = new Composite(tabs, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(0, 0, 4, 0)
                .spacing(0, 2)
                .applyTo(fieldsTab);
        fields = new FieldGrid(fieldsTab, draft);
        addTab("Fields", fieldsTab);
        tabs.setSelection(draft.isNew() ? 0 : 1);
    }

    @Override
    public void reveal(String feature) {
        if (!feature.isEmpty()) {
            tabs.setSelection(feature.contains(".") ? 1 : 0);
        }
        if (tabs.getSelectionIndex() == 1) {
            fields.reveal(feature);
        } else if (!general.focus(feature) && !options.focus(feature)) {
            general.focusFirst();
        }
    }

    @Override
    public void finishTyping() {
        fields.finishTyping();
    }

    @Override
    public boolean prepareSave() {
        if (!draft.isNew()) {
            return true;
        }
        var answers = new Answers()
                .with("package", draft.get("package"))
                .judgedBy(given -> Key.problemWith(given.text("package"))
                        .map(problem -> Map.of("package", problem))
                        .orElse(Map.of()));
        return new FormDialog(
                        "Save " + draft.key().name(),
                        "Which package does the table belong to? A new name makes a new package.",
                        "Save",
                        answers)
                .fields(given -> List.of(FormField.reference(ObjectKind.PACKAGE, "Package")))
                .ask(given -> draft.setAll(Map.of("package", given.text("package"))));
    }

    private void addTab(String label, Control content) {
        var tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(label);
        tab.setControl(content);
    }
}
