package org.spile.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.jface.fieldassist.ContentProposal;
import org.eclipse.jface.fieldassist.ContentProposalAdapter;
import org.eclipse.jface.fieldassist.IContentProposal;
import org.eclipse.jface.fieldassist.TextContentAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Catalog;
import org.spile.api.source.SourceSession;
import org.spile.engine.Definitions;
import org.spile.model.FieldDef;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Snapshot;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;

/** F4 and Ctrl+Space for a name. Both search names and descriptions, in the background. */
public record ValueHelp(String title, Supplier<Search> search) {
    public static final int MOST_RESULTS = 500;

    /** Is made on the UI thread, from what the form holds then, and runs off it. */
    public interface Search {
        List<Catalog.Entry> find(String pattern, Cancellation cancellation);
    }

    public static ValueHelp of(String title, Supplier<List<Catalog.Entry>> entries) {
        return new ValueHelp(title, () -> {
            List<Catalog.Entry> all = entries.get();
            return (pattern, cancellation) -> {
                Pattern wanted = Names.search(pattern);
                return all.stream()
                        .filter(entry -> wanted.matcher(entry.name()).find()
                                || wanted.matcher(entry.description()).find())
                        .limit(MOST_RESULTS)
                        .toList();
            };
        });
    }

    public static ValueHelp objects(ObjectKind kind, Predicate<Snapshot.Entry> suits) {
        return of(
                Names.upper(kind.noun().substring(0, 1)) + kind.noun().substring(1),
                () -> Desk.snapshot().all(kind).stream()
                        .filter(suits)
                        .map(entry -> new Catalog.Entry(
                                entry.key().name(),
                                entry.description().isEmpty()
                                        ? entry.definition()
                                                .map(Definitions::summary)
                                                .orElse("")
                                        : entry.description()))
                        .toList());
    }

    public static ValueHelp fields(String title, Supplier<List<FieldDef>> fields) {
        return of(
                title,
                () -> fields.get().stream()
                        .map(field -> new Catalog.Entry(field.getName(), field.getDescription()))
                        .toList());
    }

    /** Something that the source is asked for, such as its tables. */
    public static ValueHelp inSource(
            String title, Supplier<String> source, BiFunction<SourceSession, String, List<Catalog.Entry>> finder) {
        return new ValueHelp(title, () -> {
            String id = source.get();
            return (pattern, cancellation) -> {
                if (id.isEmpty()) {
                    throw SpileException.usage("Choose the source system first.");
                }
                try (SourceSession session = Desk.engine().openSource(id, cancellation)) {
                    return finder.apply(session, pattern);
                }
            };
        });
    }

    public static ValueHelp sourceObjects(Supplier<String> source) {
        return inSource("Source Object", source, (session, pattern) -> session.search(pattern, MOST_RESULTS));
    }

    /** Starts from a value that is a pattern, and otherwise shows all. */
    public Optional<String> choose(String current) {
        return new ValueHelpDialog(title, search.get(), current.contains("*") ? current : "").choose();
    }

    void pick(Text text) {
        if ((text.getStyle() & SWT.MULTI) == 0) {
            choose(text.getText()).ifPresent(text::setText);
        } else {
            choose("").ifPresent(name -> text.setText((text.getText().strip() + "\n" + name).strip()));
        }
        text.setFocus();
    }

    void attachTo(Text text) {
        var popup = new ContentProposalAdapter(text, new TextContentAdapter(), null, null, new char[0]);
        popup.setProposalAcceptanceStyle(ContentProposalAdapter.PROPOSAL_REPLACE);
        text.addListener(SWT.KeyDown, event -> {
            if (isAskedFor(event)) {
                event.doit = false;
                if (event.keyCode == SWT.F4 || (text.getStyle() & SWT.MULTI) != 0) {
                    pick(text);
                } else {
                    propose(text, popup);
                }
            }
        });
    }

    static boolean isAskedFor(Event key) {
        return key.keyCode == SWT.F4 && key.stateMask == 0 || key.keyCode == ' ' && key.stateMask == SWT.CTRL;
    }

    private void propose(Text text, ContentProposalAdapter popup) {
        Search finder = search.get();
        String typed = text.getText();
        Task.of(title, (monitor, cancellation) -> finder.find(typed, cancellation))
                .quiet()
                .start(found -> {
                    if (!text.isDisposed()) {
                        popup.setContentProposalProvider((contents, position) -> found.stream()
                                .filter(entry -> contents.equals(typed)
                                        || Names.search(contents)
                                                .matcher(entry.name() + " " + entry.description())
                                                .find())
                                .map(entry -> new ContentProposal(
                                        entry.name(),
                                        entry.name()
                                                + (entry.description().isEmpty() ? "" : " – " + entry.description()),
                                        null))
                                .toArray(IContentProposal[]::new));
                        popup.setPopupSize(
                                new Point(Math.max(text.getSize().x, Ui.width(text, 50)), Ui.width(text, 26)));
                        popup.openProposalPopup();
                    }
                });
    }
}
