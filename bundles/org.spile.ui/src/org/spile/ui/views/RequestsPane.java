package org.spile.ui.views;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Text;
import org.spile.api.Names;
import org.spile.engine.Amounts;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Request;
import org.spile.engine.run.CancelRequest;
import org.spile.ui.actions.Running;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;
import org.spile.ui.widgets.Filters;
import org.spile.ui.widgets.Grid;
import org.spile.ui.widgets.GridColumn;
import org.spile.ui.widgets.Placeholder;

/** The list of requests, with what can be done to the selected one. */
final class RequestsPane {
    private final Placeholder placeholder;
    private final Text filter;
    private final Grid<Request> grid;
    private final Action cancel;
    private final Action again;
    private final Action details;
    private List<Request> all = List.of();

    RequestsPane(Placeholder placeholder) {
        this.placeholder = placeholder;
        cancel = Ui.action(
                "Cancel",
                "stop",
                () -> running()
                        .forEach(request -> CancelRequest.ask(Desk.engine().workspace(), request)));
        again = Ui.action("Run Again", "run", this::runAgain);
        details = Ui.action(
                "Details", "preview", () -> RequestDetails.show(selected().get(0)));
        filter = Filters.box(placeholder.content(), "Filter by extractor, variant or status", this::show);
        ((GridLayout) filter.getParent().getLayout()).numColumns++;
        Ui.toolBar(filter.getParent(), List.of(details, again, cancel));
        grid = new Grid<>(
                placeholder.content(),
                SWT.MULTI,
                List.of(
                        GridColumn.<Request>of(
                                        "Status",
                                        10,
                                        request -> request.status().label())
                                .icon(request -> Icons.of(request.status())),
                        GridColumn.<Request>of("Extractor", 15, Request::extractor),
                        GridColumn.<Request>of("Variant", 8, Request::variant),
                        GridColumn.<Request>of("Request", 10, Request::numberText),
                        GridColumn.<Request>of("Started", 17, request -> Amounts.time(request.started())),
                        number(
                                "Read",
                                9,
                                request -> Amounts.number(request.counts().read())),
                        number(
                                "Written",
                                9,
                                request -> Amounts.number(request.counts().written())),
                        number(
                                "Size",
                                7,
                                request -> Amounts.bytes(request.counts().bytes())),
                        number(
                                "Rate",
                                7,
                                request -> Amounts.rate(request.counts().read(), request.duration())),
                        number("Time", 5, request -> Amounts.duration(request.duration())),
                        GridColumn.<Request>of(
                                        "Message",
                                        60,
                                        request -> request.message().replace('\n', ' '))
                                .tip(Request::message)));
        grid.onSelect(this::enable);
        grid.onOpen(RequestDetails::show);
        Ui.contextMenu(grid.control(), menu -> List.of(details, again, cancel).forEach(menu::add));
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
        Matcher wanted = Names.search(filter.getText()).matcher("");
        Map<String, Boolean> verdicts = new HashMap<>();
        Predicate<String> matches =
                text -> verdicts.computeIfAbsent(text, any -> wanted.reset(text).find());
        List<Request> shown = filter.getText().isBlank()
                ? all
                : all.stream()
                        .filter(request -> matches.test(request.extractor())
                                || matches.test(request.variant())
                                || matches.test(request.status().name()))
                        .toList();
        grid.show(shown);
        // New requests push the others down; the selection goes with its requests, without scrolling.
        grid.control().deselectAll();
        if (!selected.isEmpty()) {
            grid.control()
                    .select(IntStream.range(0, shown.size())
                            .filter(row -> selected.contains(shown.get(row).id()))
                            .toArray());
        }
        placeholder.show(
                all.isEmpty()
                        ? "No requests yet. Select an active extractor and press Run (F8). Runs from the command line show here too."
                        : "");
        enable();
    }

    private void enable() {
        cancel.setEnabled(!running().isEmpty());
        again.setEnabled(!selected().isEmpty()
                && selected().stream().noneMatch(request -> request.status() == Request.Status.RUNNING));
        details.setEnabled(selected().size() == 1);
    }

    private List<Request> selected() {
        return grid.selection();
    }

    /** The selected ones that run; with nothing selected, all that do. */
    private List<Request> running() {
        return (selected().isEmpty() ? grid.rows() : selected())
                .stream()
                        .filter(request -> request.status() == Request.Status.RUNNING)
                        .toList();
    }

    private void runAgain() {
        Running.run(
                selected().stream()
                        .map(request ->
                                Variants.keyOf(Desk.engine().workspace(), request.extractor(), request.variant()))
                        .distinct()
                        .toList(),
                false);
    }

    private static GridColumn<Request> number(String heading, int characters, Function<Request, String> text) {
        return GridColumn.of(heading, characters, text).rightAligned();
    }
}
