package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.fieldassist.ControlDecoration;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.spile.api.Finding;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;

/** A form field's label and control, with its finding beside it. */
final class FieldControl {
    private final FormField field;
    private final FormModel model;
    private final Label label;
    private final Composite cell;
    private final Control control;
    private final ControlDecoration decoration;
    private final Optional<Combo> kind;
    private final Optional<Label> caption;
    private boolean showing;
    private String refusal = "";

    FieldControl(Composite parent, FormField field, FormModel model, int columns) {
        this.field = field;
        this.model = model;
        Option option = field.option();
        label = new Label(parent, SWT.NONE);
        label.setText(option.kind() == Option.Kind.FLAG ? "" : option.label());
        cell = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(option.kind() == Option.Kind.FIELD_OR_CONSTANT ? 3 : 2)
                .spacing(0, 2)
                .extendedMargins(10, 8, 0, 0)
                .applyTo(cell);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .span(field.wide() ? 2 * columns - 1 : 1, 1)
                .applyTo(cell);
        kind = option.kind() == Option.Kind.FIELD_OR_CONSTANT ? Optional.of(fieldOrConstant()) : Optional.empty();
        control = switch (option.kind()) {
            case FLAG -> checkBox();
            case CHOICE -> dropDown();
            default -> text();
        };
        control.setData(Form.FEATURE, field.feature());
        control.setEnabled(!field.readOnly());
        // On a drop-down it would cover the choices.
        (control instanceof Combo ? label : control)
                .setToolTipText(option.help().isEmpty() ? null : option.help());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(
                        option.kind() == Option.Kind.FLAG ? SWT.DEFAULT : Ui.width(control, 10),
                        option.kind() == Option.Kind.LINES ? Ui.width(control, 14) : SWT.DEFAULT)
                .applyTo(control);
        decoration = new ControlDecoration(cell.getChildren()[0], SWT.LEFT | SWT.CENTER, cell);
        ((GridData) control.getLayoutData()).horizontalIndent = kind.isPresent() ? 6 : 0;
        caption = field.caption().map(text -> caption());
    }

    private Label caption() {
        var text = new Label(cell, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(((GridLayout) cell.getLayout()).numColumns, 1)
                .hint(Ui.width(text, 54), SWT.DEFAULT)
                .applyTo(text);
        Ui.whenOpen(text, () -> text.setForeground(Ui.blend(label.getForeground(), label.getBackground(), 0.4)));
        // The label stays level with the control.
        int above = field.option().kind() == Option.Kind.LINES
                ? 0
                : (control.computeSize(SWT.DEFAULT, SWT.DEFAULT).y - label.computeSize(SWT.DEFAULT, SWT.DEFAULT).y) / 2;
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, above)
                .applyTo(label);
        return text;
    }

    private Combo fieldOrConstant() {
        var list = new Combo(cell, SWT.READ_ONLY);
        list.setItems("Field", "Constant");
        list.select(model.get(field.feature()).matches("'.*'") ? 1 : 0);
        list.setData(Form.FEATURE, field.feature() + " kind");
        list.addListener(SWT.Selection, event -> ((Text) control).setText(""));
        return list;
    }

    private boolean isConstant() {
        return kind.filter(list -> list.getSelectionIndex() == 1).isPresent();
    }

    Option option() {
        return field.option();
    }

    void show() {
        showing = true;
        String value = isConstant() ? model.get(field.feature()).replaceAll("^'|'$", "") : model.get(field.feature());
        caption.ifPresent(
                text -> text.setText(Ui.plain(field.caption().orElseThrow().get())));
        if (control instanceof Button box) {
            box.setSelection(Boolean.parseBoolean(value));
        } else if (control instanceof Combo list && !list.getText().equals(value)) {
            list.deselectAll();
            list.select(list.indexOf(value));
        } else if (control instanceof Text text && refusal.isEmpty() && !means(text.getText(), value)) {
            text.setText(value);
        }
        showing = false;
        List<Finding> findings = model.findings().stream()
                .filter(finding -> finding.feature().equals(field.feature()))
                .toList();
        boolean error = !refusal.isEmpty() || findings.stream().anyMatch(Finding::isError);
        decoration.setImage(Icons.image(error ? "error-small" : "warning-small"));
        decoration.setDescriptionText(
                refusal.isEmpty()
                        ? findings.stream().map(Finding::message).collect(Collectors.joining("\n"))
                        : refusal);
        if (error || !findings.isEmpty()) {
            decoration.show();
        } else {
            decoration.hide();
        }
    }

    boolean focus() {
        return control.isEnabled() && control.setFocus();
    }

    void moveToEnd() {
        label.moveBelow(null);
        cell.moveBelow(null);
    }

    void dispose() {
        decoration.dispose();
        label.dispose();
        cell.dispose();
    }

    /** The model trims some values, which must not eat the blank that was just typed. */
    private boolean means(String typed, String value) {
        return typed.equals(value) || control.isFocusControl() && typed.strip().equals(value);
    }

    private void set(String value) {
        if (!showing) {
            refusal = "";
            try {
                model.set(field.feature(), isConstant() && !value.isEmpty() ? "'" + value + "'" : value);
            } catch (SpileException e) {
                refusal = String.valueOf(e.getMessage());
                show();
            }
        }
    }

    private Control checkBox() {
        var box = new Button(cell, SWT.CHECK);
        box.setText(field.option().label());
        box.addListener(SWT.Selection, event -> set(String.valueOf(box.getSelection())));
        return box;
    }

    private Control dropDown() {
        var list = new Combo(cell, SWT.READ_ONLY);
        list.setItems(field.option().choices().toArray(String[]::new));
        list.addListener(SWT.Selection, event -> set(list.getText()));
        // Scrolling past a drop-down must not change it.
        list.addListener(SWT.MouseWheel, event -> event.doit = false);
        return list;
    }

    private Control text() {
        int style = switch (field.option().kind()) {
            case SECRET -> SWT.PASSWORD;
            case LINES -> SWT.MULTI | SWT.V_SCROLL;
            default -> SWT.NONE;
        };
        var text = new Text(cell, SWT.BORDER | style);
        text.addListener(
                SWT.Traverse,
                event -> event.doit |=
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        text.addListener(SWT.Modify, event -> set(text.getText()));
        text.addListener(SWT.FocusOut, event -> {
            refusal = "";
            show();
        });
        field.help().filter(help -> !field.readOnly()).ifPresent(help -> {
            help.attachTo(text);
            addButton("search", "Value help (F4)", () -> help.pick(text));
        });
        if (field.help().isEmpty() && !field.option().defaultValue().isEmpty()) {
            addButton(
                    "refresh",
                    "Refill with the default",
                    () -> text.setText(field.option().defaultValue()));
        }
        if (field.option().kind() == Option.Kind.PATH) {
            addButton(
                    "folder",
                    "Browse",
                    () -> Optional.ofNullable(new FileDialog(text.getShell()).open())
                            .ifPresent(text::setText));
        }
        return text;
    }

    private void addButton(String icon, String tip, Runnable work) {
        var item = new ToolItem(new ToolBar(cell, SWT.FLAT | SWT.NO_FOCUS), SWT.PUSH);
        item.setImage(Icons.image(icon));
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> work.run());
        cell.setTabList(Stream.of(cell.getChildren())
                .filter(child -> !(child instanceof ToolBar))
                .toArray(Control[]::new));
    }
}
