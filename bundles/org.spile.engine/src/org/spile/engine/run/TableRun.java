package org.spile.engine.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.source.Selection;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Engine;
import org.spile.engine.edit.Variants;
import org.spile.engine.journal.Recorder;
import org.spile.engine.journal.Request;
import org.spile.model.ExtractorDef;
import org.spile.model.VariantDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.Workspace;

/** One run, from its table's lock to its last commit. */
final class TableRun {
    /** A request can be taken back only while the one before it has its memory. */
    private static final int MEMORIES_KEPT = 3;

    private final Run.Order order;
    private final Recorder recorder;
    private final List<RequestRun> requests = new ArrayList<>();

    TableRun(Run.Order order, Recorder recorder) {
        this.order = order;
        this.recorder = recorder;
    }

    /** None until they have begun. */
    List<Request> requests() {
        return requests.stream().map(RequestRun::state).toList();
    }

    /** @param failed by variant, the requests that this run is to make good */
    List<Request> load(Hold hold, List<VariantDef> variants, Map<String, Request> failed) {
        recorder.settle(
                hold.extractor().getName(), hold.location(), hold.receipts().all());
        List<VariantDef> due = withoutHandedOver(
                hold,
                variants.stream()
                        .filter(variant -> !hasArrived(failed.get(variant.getName()), hold))
                        .toList());
        int atOnce = order.parallel() > 0 ? order.parallel() : hold.extractor().getParallel();
        // On Spark, each request keeps a connection here, and the tasks share the others.
        int connections = order.spark().isEmpty() ? hold.connections() : hold.connections() / 2;
        int threads = Math.max(1, Math.min(Math.min(due.size(), connections), atOnce > 0 ? atOnce : Integer.MAX_VALUE));
        // Only one split can tell that no key comes twice.
        boolean oneSplit = hold.target().takesOneSplit()
                || hold.plan().table().isUpdating() && !hold.plan().flow().keyIsUnique();
        Optional<Remote> remote = order.spark().isEmpty()
                ? Optional.empty()
                : Optional.of(new Remote(hold, order.spark(), hold.connections() - threads));
        prepare(
                new RequestRun.Shared(
                        hold, guard(hold, due), order.aim(), hold.connections() / threads, oneSplit, remote, recorder),
                due);
        try (var listening = new CancelRequest(hold.engine().workspace(), requests)) {
            hold.monitor().phase("Copying");
            execute(threads);
        } finally {
            remote.ifPresent(Remote::close);
        }
        if (!hold.cancellation().isCancelled()) {
            if (hold.target().needsCompacting()) {
                compact(hold);
            }
            forgetOldMemories(hold);
        }
        return requests();
    }

    /** A request that died after its commit point has not failed, though the journal could not know. */
    private static boolean hasArrived(@Nullable Request failed, Hold hold) {
        return failed != null
                && failed.location().equals(hold.location())
                && hold.receipts().all().stream().anyMatch(receipt -> receipt.request() == failed.number());
    }

    /** A set rests once a variant for all rows has taken over from it, or is about to. */
    private List<VariantDef> withoutHandedOver(Hold hold, List<VariantDef> variants) {
        if (order.replace()
                || hold.delta().isFull()
                || variants.stream().noneMatch(variant -> variant.getRanges().isEmpty())) {
            return variants;
        }
        Set<Selection> inheritance = new HashSet<>(hold.receipts().inheritance(Selection.ALL));
        return variants.stream()
                .filter(variant -> {
                    Selection selection = Variants.selection(hold.extractor(), variant);
                    return !inheritance.contains(selection) && !hold.receipts().isHandedOver(selection);
                })
                .toList();
    }

    private Guard guard(Hold hold, List<VariantDef> due) {
        Workspace workspace = hold.engine().workspace();
        ExtractorDef extractor = hold.extractor();
        List<Key> keys = workspace.variantKeys(extractor.getName());
        List<Selection> slices = keys.stream()
                .flatMap(key -> workspace.tryLoad(key).stream())
                .map(VariantDef.class::cast)
                .filter(VariantDef::isGenerated)
                .flatMap(variant -> Engine.attempt(() -> Variants.selection(extractor, variant)).stream())
                .toList();
        boolean whole = due.size() >= keys.size();
        if (whole && !slices.isEmpty() && !slices.contains(Selection.ALL) && !Slice.isClosed(Slice.chain(slices))) {
            hold.monitor()
                    .warn("The generated variants of " + extractor.getName()
                            + " no longer cover every row: one was changed or deleted. Generate them again.");
        }
        Guard.Mode mode = order.replace()
                ? whole ? Guard.Mode.REPLACE_ALL : Guard.Mode.REPLACE
                : hold.plan().table().options().flag(TableSpec.KEEP_REQUESTS) ? Guard.Mode.KEEP : Guard.Mode.CAREFUL;
        return hold.sessions().use(hold.cancellation(), session -> hold.guard(slices, mode, session));
    }

    private void prepare(RequestRun.Shared shared, List<VariantDef> due) {
        List<Selection> selections = due.stream()
                .map(variant -> Variants.selection(shared.hold().extractor(), variant))
                .toList();
        for (int i = 0; i < due.size(); i++) {
            requests.add(new RequestRun(shared, due.get(i), selections.get(i), selections.subList(0, i)));
        }
        // So that after a crash the history knows which variants never began.
        requests().forEach(recorder::record);
    }

    /** A replacing run commits all its requests or none, since each may retire rows that another brings back. */
    private void execute(int threads) {
        Parallel.map(requests, threads, request -> {
            if (request.stage() && !order.replace()) {
                RequestRun.commit(List.of(request));
            }
            return request;
        });
        if (order.replace() && !requests.isEmpty() && requests.stream().allMatch(RequestRun::isStaged)) {
            RequestRun.commit(requests);
        }
        requests.stream()
                .filter(RequestRun::isStaged)
                .forEach(request -> request.abort(
                        SpileException.failed("Discarded, because another variant of this replacing run failed.")));
    }

    private void compact(Hold hold) {
        hold.monitor().phase("Removing superseded rows");
        try {
            hold.load().compact();
        } catch (SpileException e) {
            if (requests.isEmpty()) {
                throw e;
            }
            requests.forEach(request -> request.uncompacted(e));
        }
    }

    /** Not while the outcome of a commit may be unknown. */
    private void forgetOldMemories(Hold hold) {
        if (!hold.delta().isFull()
                && requests().stream().allMatch(request -> request.status() == Request.Status.DONE)) {
            var receipts = new Receipts(hold.load().receipts());
            Set<Long> needed = receipts.selections().stream()
                    .map(receipts::of)
                    .flatMap(own -> own.stream().skip(Math.max(0, own.size() - MEMORIES_KEPT)))
                    .map(Receipt::request)
                    .collect(Collectors.toSet());
            hold.load()
                    .forgetMemories(hold.load().memories().stream()
                            .filter(request -> !needed.contains(request))
                            .toList());
        }
    }
}
