package org.spile.ui.widgets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.spile.api.Option;

/** Labelled controls for a model's features. Which fields there are may depend on the values. */
public final class Form {
    /** The key of the widget data that names a control's feature. */
    public static final String FEATURE = "spile.feature";

    private final Composite body;
    private final FormModel model;
    private final int columns;
    private final Supplier<List<FormField>> fields;
    private final Map<Option, FieldControl> controls = new LinkedHashMap<>();

    public Form(Composite parent, FormModel model, int columns, Supplier<List<FormField>> fields) {
        this.model = model;
        this.columns = columns;
        this.fields = fields;
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2 * columns).spacing(2, 5).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(body);
        model.follow(body, this::show);
    }

    public Composite control() {
        return body;
    }

    /** False if the form has no such feature. */
    public boolean focus(String feature) {
        return controls.values().stream()
                .filter(control -> control.option().key().equals(feature))
                .anyMatch(FieldControl::focus);
    }

    public boolean focusFirst() {
        return controls.values().stream().anyMatch(FieldControl::focus);
    }

    private void show() {
        List<FormField> wanted = fields.get();
        List<Option> options = wanted.stream().map(FormField::option).toList();
        if (!options.equals(List.copyOf(controls.keySet()))) {
            // Controls that stay are kept, since the user may be typing in one.
            Map<Option, FieldControl> old = new HashMap<>(controls);
            List<FieldControl> kept = controls.values().stream()
                    .filter(control -> options.contains(control.option()))
                    .collect(Collectors.toCollection(ArrayList::new));
            boolean inOrder = true;
            controls.clear();
            for (FormField field : wanted) {
                FieldControl control = Optional.ofNullable(old.remove(field.option()))
                        .orElseGet(() -> new FieldControl(body, field, model, columns));
                // New controls come last anyway, and moving one is dear.
                inOrder &= kept.isEmpty() || kept.get(0) == control;
                kept.remove(control);
                if (!inOrder) {
                    control.moveToEnd();
                }
                controls.put(field.option(), control);
            }
            old.values().forEach(FieldControl::dispose);
            body.requestLayout();
            body.layout();
        }
        List.copyOf(controls.values()).forEach(FieldControl::show);
    }
}
