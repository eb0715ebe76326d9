package org.spile.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.spile.api.Finding;
import org.spile.engine.Activations;
import org.spile.model.workspace.Key;
import org.spile.ui.actions.Verb;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Notice;

/** An editor's top: the object's name and state, its verbs, and its first finding with the quick fix. */
final class Heading {
    private final Draft draft;
    private final CLabel state;
    private final Notice notice;
    private final Button fix;

    Heading(Composite parent, Draft draft) {
        this.draft = draft;
        var row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 0).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        var title = new Label(row, SWT.NONE);
        title.setText(draft.key().name());
        title.setFont(JFaceResources.getHeaderFont());
        state = new CLabel(row, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(state);
        List<Key> subject = List.of(draft.key());
        Ui.toolBar(
                row,
                Verb.IN_EDITORS.stream()
                        .filter(verb -> verb.appliesTo(subject))
                        .map(verb -> verb.action(() -> subject))
                        .toList());

        notice = new Notice(parent);
        ((GridLayout) notice.control().getLayout()).numColumns++;
        notice.centre();
        fix = new Button(notice.control(), SWT.PUSH);
        fix.setImage(Icons.image("fix"));
        GridDataFactory.swtDefaults().applyTo(fix);
        fix.addListener(SWT.Selection, event -> first().ifPresent(finding -> QuickFix.apply(draft.key(), finding)));
        draft.follow(row, this::show);
    }

    private Optional<Finding> first() {
        return draft.findings().stream().min(Comparator.comparing(Finding::severity));
    }

    private void show() {
        Key key = draft.key();
        Activations.State saved =
                Desk.snapshot().find(key).map(Snapshot.Entry::state).orElse(Activations.State.INACTIVE);
        Activations.State shown =
                draft.isDirty() && saved == Activations.State.ACTIVE ? Activations.State.REVISED : saved;
        state.setImage(Icons.image(key.kind().isActivated() ? shown.label() : ""));
        state.setText(
                key.kind().isActivated()
                        ? shown.label() + " " + key.kind().noun()
                        : key.kind().noun());

        int more = draft.findings().size() - 1;
        notice.show(
                Icons.of(draft.findings()),
                first().map(finding -> finding.message() + (more > 0 ? " (" + more + " more in Problems)" : ""))
                        .orElse(""));
        Optional<Finding.Fix> offered = first().flatMap(finding -> Optional.ofNullable(finding.fix()));
        fix.setText(Ui.plain(offered.map(Finding.Fix::label).orElse("")));
        Ui.setShown(fix, offered.isPresent());
        Ui.setShown(notice.control(), first().isPresent());
        fix.requestLayout();
    }
}
