package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.Names;
import org.spile.engine.Activations;
import org.spile.engine.Compact;
import org.spile.engine.Unlock;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Run;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.RequestsView;

/** Runs extractors and variants, offering to activate those that are not active. */
public final class Running {
    private Running() {}

    public static void run(List<Key> keys, boolean replace) {
        Map<Key, List<Key>> byExtractor = new LinkedHashMap<>();
        keys.forEach(key -> byExtractor
                .computeIfAbsent(key.kind() == ObjectKind.VARIANT ? key.extractor() : key, any -> new ArrayList<>())
                .add(key));
        if (replace
                && !Ui.confirmLoss(
                        "Run and Replace",
                        "Loads afresh, and then deletes the older rows that are in the way, even if there are many more of them or they came from another selection or system.",
                        "Replace")) {
            return;
        }
        if (!Stream.concat(keys.stream(), byExtractor.keySet().stream()).allMatch(Editors::save)) {
            return;
        }
        var activations = new Activations(Desk.engine());
        List<Key> inactive = byExtractor.keySet().stream()
                .filter(key -> activations.state(key) != Activations.State.ACTIVE)
                .toList();
        String which = inactive.size() == 1
                ? inactive.get(0).name() + " is "
                        + activations.state(inactive.get(0)).label()
                : inactive.size() + " of these extractors are not active";
        if (inactive.isEmpty() || Ui.confirm("Run", which + ". Only an active extractor runs.", "Activate and Run")) {
            List<Run.Order> orders = new ArrayList<>();
            byExtractor.forEach((extractor, chosen) -> orders.add(new Run.Order(
                    extractor.name(),
                    chosen.contains(extractor)
                            ? List.of()
                            : chosen.stream().map(Key::simpleName).toList(),
                    replace)));
            Activating.activate(inactive, () -> start(orders));
        }
    }

    /** One after the other, so that a source's limit on readers holds. */
    private static void start(List<Run.Order> orders) {
        Run.Order order = orders.get(0);
        Runnable next = () -> Optional.of(orders.subList(1, orders.size()))
                .filter(rest -> !rest.isEmpty())
                .ifPresent(Running::start);
        Ui.showView(RequestsView.ID, IWorkbenchPage.VIEW_VISIBLE);
        Task.of(
                        "Run " + order.extractor(),
                        (monitor, cancellation) -> new Run(Desk.engine(), monitor, cancellation).run(order))
                .onFailure(failure -> {
                    next.run();
                    Checking.failureOf("Run", new Key(ObjectKind.EXTRACTOR, order.extractor()))
                            .accept(failure);
                })
                .start(requests -> {
                    if (requests.stream().noneMatch(request -> request.status() == Request.Status.CANCELLED)) {
                        next.run();
                    }
                    report(order.extractor(), requests);
                });
    }

    private static void report(String extractor, List<Request> requests) {
        Optional<Request> unfinished = requests.stream()
                .filter(request -> request.status() != Request.Status.DONE)
                .min(Comparator.comparing(Request::status));
        long rows = requests.stream()
                .mapToLong(request -> request.counts().written())
                .sum();
        Ui.status(
                Icons.of(unfinished.map(Request::status).orElse(Request.Status.DONE)),
                extractor + ": "
                        + unfinished
                                .map(Request::message)
                                .orElse(Names.count(rows, "row") + " in "
                                        + requests.get(0).location()));
        unfinished
                .filter(request -> request.status() == Request.Status.FAILED)
                .ifPresent(request -> Ui.showError("Run " + extractor + "/" + request.variant(), request.message()));
    }

    static void compact(Key key) {
        Task.of("Compact " + key.name(), (monitor, cancellation) -> Compact.compact(Desk.engine(), key, cancellation))
                .start(removed -> Ui.status("done", key.name() + ": " + Compact.describe(removed)));
    }

    static void unlock(Key key) {
        if (Ui.confirmLoss(
                "Unlock " + key.name(),
                "Break the lock only if its holder, on another host, is dead. A run that is still going would fail.",
                "Unlock")) {
            Task.of("Unlock " + key.name(), (monitor, cancellation) -> Unlock.unlock(Desk.engine(), key, cancellation))
                    .start(holders -> Ui.status("done", Unlock.describe(holders)));
        }
    }
}
