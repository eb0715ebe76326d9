package org.spile.ui.views;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Text;
import org.spile.api.Names;
import org.spile.engine.Amounts;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Request;
import org.spile.engine.run.CancelRequest;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.actions.Running;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.BarChart;
import org.spile.ui.widgets.Filters;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.Notice;
import org.spile.ui.widgets.Placeholder;

/** The list of requests and an extractor's history, with what can be done to the selected ones. */
final class RequestsPane {
    /** The toolkit makes a row for each, which takes too long beyond this. The filter searches all. */
    private static final int MOST_LISTED = 2000;

    private static final int MOST_BARS = 60;

    private final Placeholder placeholder;
    private final Text filter;
    private final SashForm halves;
    private final Grid<Request> grid;
    private final BarChart history;
    private final Notice more;
    private final Action cancel =
            Ui.action("Cancel", "stop", () -> CancelRequest.ask(Desk.engine().workspace(), live()));
    private final Action again = Ui.action(
            "Run Again",
            "run",
            () -> run(
                    request -> Variants.keyOf(Desk.engine().workspace(), request.extractor(), request.variant()),
                    Running.How.AS_IT_IS));
    private final Action failed = Ui.action(
            "Run Failed Again",
            "",
            () -> run(request -> new Key(ObjectKind.EXTRACTOR, request.extractor()), Running.How.FAILED_ONLY));
    private final Action takeBack =
            Ui.action("Take Back…", "undo", () -> Running.takeBack(selected().get(0)));
    private final Action details =
            Ui.action("Details", "preview", () -> RequestDetails.show(selected().get(0)));
    private List<Request> all = List.of();

    RequestsPane(Placeholder placeholder) {
        this.placeholder = placeholder;
        filter = Filters.box(placeholder.content(), "Filter by extractor, variant, status or date", this::show);
        ((GridLayout) filter.getParent().getLayout()).numColumns++;
        Ui.toolBar(
                filter.getParent(),
                List.of(details, Ui.action("History", "chart", this::toggleHistory), again, cancel));
        halves = new SashForm(placeholder.content(), SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        grid = new Grid<>(halves, SWT.MULTI, RequestColumns.all());
        history = new BarChart(halves);
        halves.setMaximizedControl(grid.control());
        more = new Notice(placeholder.content());
        grid.onSelect(this::selectionChanged);
        grid.onOpen(RequestDetails::show);
        Ui.contextMenu(
                grid.control(),
                menu -> List.of(details, again, failed, takeBack, cancel).forEach(menu::add));
        show();
        Desk.follow(grid.control(), () -> {
            if (all != Desk.snapshot().requests()) {
                show();
            }
        });
    }

    private void show() {
        Set<String> selected = selected().stream().map(Request::id).collect(Collectors.toSet());
        all = Desk.snapshot().requests();
        List<Request> shown = all.stream().filter(wanted()).limit(MOST_LISTED).toList();
        grid.show(shown);
        // New requests push the others down; the selection goes with its requests, without scrolling.
        grid.control().deselectAll();
        grid.control()
                .select(IntStream.range(0, shown.size())
                        .filter(row -> selected.contains(shown.get(row).id()))
                        .toArray());
        more.show(
                "",
                "The newest " + Amounts.number(MOST_LISTED) + " of " + Names.count(all.size(), "request")
                        + ". The filter searches them all.");
        Ui.setShown(more.control(), shown.size() == MOST_LISTED);
        placeholder.content().layout();
        placeholder.show(
                all.isEmpty()
                        ? "No requests yet. Select an active extractor and press Run (F8). Runs from the command line show here too."
                        : "");
        selectionChanged();
    }

    /** Each word must be found. Most texts repeat, so each is searched once. */
    private Predicate<Request> wanted() {
        Predicate<Request> every = request -> true;
        for (String word : StringUtils.split(filter.getText())) {
            Matcher pattern = Names.search(word).matcher("");
            Map<String, Boolean> texts = new HashMap<>();
            Map<LocalDate, Boolean> days = new HashMap<>();
            ZoneId zone = ZoneId.systemDefault();
            Predicate<String> matches = text ->
                    texts.computeIfAbsent(text, any -> pattern.reset(text).find());
            every = every.and(
                    word.matches("\\d{4}-[\\d-]*")
                            ? request -> days.computeIfAbsent(
                                    LocalDate.ofInstant(request.started(), zone),
                                    day -> day.toString().startsWith(word))
                            : request -> matches.test(request.extractor())
                                    || matches.test(request.variant())
                                    || matches.test(request.status().name()));
        }
        return every;
    }

    private void selectionChanged() {
        List<Request> selected = selected();
        boolean ended = !selected.isEmpty()
                && selected.stream().noneMatch(request -> request.status().isLive());
        cancel.setEnabled(!live().isEmpty());
        again.setEnabled(ended);
        failed.setEnabled(
                ended && selected.stream().anyMatch(request -> request.status().isUnfinished()));
        takeBack.setEnabled(selected.size() == 1 && selected.get(0).status() == Request.Status.DONE);
        details.setEnabled(selected.size() == 1);
        if (halves.getMaximizedControl() == null) {
            showHistory(Stream.concat(selected.stream(), grid.rows().stream())
                    .findFirst()
                    .map(Request::extractor)
                    .orElse(""));
        }
    }

    private void toggleHistory() {
        halves.setMaximizedControl(halves.getMaximizedControl() == null ? grid.control() : null);
        selectionChanged();
    }

    private void showHistory(String extractor) {
        List<BarChart.Bar> bars = new ArrayList<>();
        all.stream()
                .filter(request -> request.extractor().equals(extractor) && request.status() != Request.Status.WAITING)
                .limit(MOST_BARS)
                .forEach(request -> bars.add(
                        0,
                        new BarChart.Bar(
                                request.number() == 0 ? "" : String.valueOf(request.number()),
                                request.counts().read(),
                                request.variant() + ", " + Amounts.time(request.started()) + "\n"
                                        + request.status().label() + ": "
                                        + Names.count(request.counts().read(), "row") + " in "
                                        + Amounts.duration(request.duration()),
                                request.status().isUnfinished())));
        history.show(
                bars.isEmpty()
                        ? "Select a request to see its extractor's history."
                        : extractor + ": rows read by each request",
                bars,
                Amounts::brief);
    }

    private List<Request> selected() {
        return grid.selection();
    }

    /** The selected ones that run or wait; with nothing selected, all that do. */
    private List<Request> live() {
        return (selected().isEmpty() ? all : selected())
                .stream().filter(request -> request.status().isLive()).toList();
    }

    private void run(Function<Request, Key> subject, Running.How how) {
        Running.run(selected().stream().map(subject).distinct().toList(), how);
    }
}
