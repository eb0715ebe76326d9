package org.spile.ui.actions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.spile.api.Names;
import org.spile.api.Secrets;
import org.spile.api.SpileException;
import org.spile.api.storage.Receipt;
import org.spile.engine.Activations;
import org.spile.engine.Compact;
import org.spile.engine.TakeBack;
import org.spile.engine.Unlock;
import org.spile.engine.journal.Request;
import org.spile.engine.run.Aim;
import org.spile.engine.run.Run;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Task;
import org.spile.ui.core.Ui;
import org.spile.ui.editor.Editors;
import org.spile.ui.views.RequestsView;
import org.spile.ui.widgets.TextDialog;

/** Runs extractors, variants and packages, offering to activate what is not active. */
public final class Running {
    public enum How {
        AS_IT_IS,
        REPLACING,
        FAILED_ONLY
    }

    private Running() {}

    public static void run(List<Key> chosen, How how) {
        run(chosen, how, "");
    }

    /** @param spark the master's URL; empty to run here */
    static void run(List<Key> chosen, How how, String spark) {
        List<Key> keys = Desk.unpacked(chosen).stream()
                .filter(key -> key.kind() != ObjectKind.TABLE)
                .toList();
        Map<Key, List<Key>> byExtractor = new LinkedHashMap<>();
        keys.forEach(key -> byExtractor
                .computeIfAbsent(key.kind() == ObjectKind.VARIANT ? key.extractor() : key, any -> new ArrayList<>())
                .add(key));
        if (keys.isEmpty()) {
            throw SpileException.usage("The package has no extractors. Give some this package in their editors.");
        } else if (how == How.REPLACING
                && !Ui.confirmLoss(
                        "Run and Replace",
                        "Loads afresh, and then deletes the older rows that are in the way, even if there are many more of them or they came from another selection or system.",
                        "Replace")) {
            return;
        } else if (!Editors.saveAll(
                Stream.concat(keys.stream(), byExtractor.keySet().stream()).toList())) {
            return;
        }
        List<Run.Order> orders = new ArrayList<>();
        byExtractor.forEach((extractor, variants) -> orders.add(new Run.Order(
                extractor.name(),
                variants.contains(extractor)
                        ? List.of()
                        : variants.stream().map(Key::simpleName).toList(),
                how == How.REPLACING,
                how == How.FAILED_ONLY,
                0,
                Aim.COPY,
                spark)));
        var activations = new Activations(Desk.engine());
        Task.<List<Key>>of(
                        "Run",
                        (monitor, cancellation) -> byExtractor.keySet().stream()
                                .filter(key -> activations.state(key) != Activations.State.ACTIVE)
                                .toList())
                .quiet()
                .start(inactive -> {
                    String which = inactive.size() == 1
                            ? inactive.get(0).name() + " is "
                                    + activations.state(inactive.get(0)).label()
                            : inactive.size() + " of these extractors are not active";
                    if (inactive.isEmpty()
                            || Ui.confirm("Run", which + ". Only an active extractor runs.", "Activate and Run")) {
                        Activating.activate(inactive, () -> start(orders));
                    }
                });
    }

    /** One after the other, going on past failures. */
    private static void start(List<Run.Order> orders) {
        Ui.showView(RequestsView.ID, IWorkbenchPage.VIEW_VISIBLE);
        String name = orders.size() == 1 ? orders.get(0).extractor() : Names.count(orders.size(), "extractor");
        List<String> unstarted = new CopyOnWriteArrayList<>();
        Task.<List<Request>>of("Run " + name, (monitor, cancellation) -> {
                    List<Request> requests = new ArrayList<>();
                    for (Run.Order order : orders) {
                        try {
                            requests.addAll(
                                    cancellation.isCancelled()
                                            ? List.of()
                                            : new Run(Desk.engine(), monitor, cancellation).run(order));
                        } catch (SpileException e) {
                            // Asking for a password starts the task again, which must not repeat what has run.
                            if (orders.size() == 1 || e instanceof Secrets.Missing && requests.isEmpty()) {
                                throw e;
                            }
                            unstarted.add(order.extractor() + ": " + e.getMessage());
                        }
                    }
                    return requests;
                })
                .onFailure(Checking.failureOf(
                        "Run", new Key(ObjectKind.EXTRACTOR, orders.get(0).extractor())))
                .start(requests -> report(name, requests, unstarted));
    }

    private static void report(String name, List<Request> requests, List<String> unstarted) {
        Optional<Request> unfinished = requests.stream()
                .filter(request -> request.status() != Request.Status.DONE)
                .min(Comparator.comparing(Request::status));
        long rows = requests.stream()
                .mapToLong(request -> request.counts().written())
                .sum();
        Ui.status(
                unstarted.isEmpty() ? Icons.of(unfinished.map(Request::status).orElse(Request.Status.DONE)) : "error",
                name + ": "
                        + unfinished
                                .map(Request::message)
                                .orElse(
                                        requests.isEmpty()
                                                ? "nothing ran."
                                                : Names.count(rows, "row") + " in "
                                                        + Names.count(requests.size(), "request") + "."));
        List<String> failures = Stream.concat(
                        unstarted.stream(),
                        requests.stream()
                                .filter(request -> request.status() == Request.Status.FAILED)
                                .map(request ->
                                        request.extractor() + "/" + request.variant() + ": " + request.message()))
                .toList();
        if (failures.size() == 1) {
            Ui.showError("Run " + name, failures.get(0));
        } else if (!failures.isEmpty()) {
            TextDialog.showWrapped(
                    "Run " + name,
                    failures.size() + " failed. Run Failed Again picks them up.",
                    String.join("\n\n", failures));
        }
    }

    public static void takeBack(Request request) {
        if (Ui.confirmLoss(
                "Take Back",
                "Remove the " + Names.count(request.counts().written(), "row") + " of request " + request.number()
                        + " from " + request.location() + "?",
                "Take Back")) {
            Task.<Receipt>of(
                            "Take back request " + request.number(),
                            (monitor, cancellation) -> TakeBack.takeBack(
                                    Desk.engine(), request.extractor(), request.number(), cancellation))
                    .start(receipt -> Ui.status("done", TakeBack.describe(receipt)));
        }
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
