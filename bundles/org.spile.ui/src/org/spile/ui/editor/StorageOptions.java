package org.spile.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.forms.events.IExpansionListener;
import org.eclipse.ui.forms.widgets.ExpandableComposite;
import org.spile.api.Names;
import org.spile.api.Option;
import org.spile.engine.edit.Features;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Form;
import org.spile.ui.widgets.FormField;

/** The options that a table has on its storage. Folded, it shows them in a line. */
final class StorageOptions {
    private final Draft draft;
    private final ExpandableComposite fold;
    /** Made when it is first unfolded. */
    private Optional<Form> form = Optional.empty();

    StorageOptions(Composite parent, Draft draft) {
        this.draft = draft;
        fold = new ExpandableComposite(
                parent, SWT.NONE, ExpandableComposite.TWISTIE | ExpandableComposite.CLIENT_INDENT);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(fold);
        fold.setClient(new Composite(fold, SWT.NONE));
        GridLayoutFactory.fillDefaults().applyTo((Composite) fold.getClient());
        fold.addExpansionListener(IExpansionListener.expansionStateChangedAdapter(event -> fill()));
        draft.follow(fold, () -> {
            fold.setText(Ui.plain(summary().isEmpty() ? "Storage options" : "Storage options:  " + summary()));
            Ui.setShown(fold, !fields(draft).isEmpty());
            parent.layout();
        });
    }

    boolean focus(String feature) {
        if (fields(draft).stream().noneMatch(field -> field.feature().equals(feature))) {
            return false;
        }
        fold.setExpanded(true);
        return fill().focus(feature);
    }

    private Form fill() {
        if (form.isEmpty()) {
            form = Optional.of(new Form((Composite) fold.getClient(), draft, 3, () -> fields(draft)));
        }
        fold.getParent().layout(true, true);
        return form.orElseThrow();
    }

    /** Values first, then the check boxes, so that each kind lines up. */
    static List<FormField> fields(Draft draft) {
        return FormField.visible(new Features(Desk.engine(), draft.current()).declaredOptions(), draft).stream()
                .sorted(Comparator.comparing(field -> field.option().kind() == Option.Kind.FLAG))
                .toList();
    }

    private String summary() {
        return fields(draft).stream()
                .map(FormField::option)
                .filter(option -> option.kind() == Option.Kind.CHOICE
                                && option.visibleWhen().isEmpty()
                        || !draft.get(option.key()).equals(option.defaultValue()))
                .map(option -> option.kind() == Option.Kind.FLAG
                        ? Names.lower(option.label())
                        : Names.lower(option.label()) + " " + draft.get(option.key()))
                .collect(Collectors.joining(",  "));
    }
}
