package org.spile.runtime;

import java.io.Serializable;
import org.spile.api.Context;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.MisfitException;
import org.spile.api.delta.Gate;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.SplitWriter;
import org.spile.api.storage.Storage;
import org.spile.api.storage.Target;

/** Copies one split from the source to the storage's staging area. */
public final class SplitRunner {
    /** Hears from a running split, on its thread. */
    public interface Listener {

        /** More rows have been read. Those of them that were not written were skipped. */
        default void rows(long read, long written) {}

        /** A value has become NULL, as its mapping allows. */
        default void nulled(Unfit unfit) {}

        /** So many of those were in an attempt that has failed. */
        default void discarded(long nulled) {}
    }

    /** The outcome of one attempt. */
    public record Result(long rowsRead, Fragment fragment) implements Serializable {}

    private SplitRunner() {}

    /** For a process that has only the plan. */
    public static Result run(Plan plan, Split split, Gate gate, Context context, Listener listener) {
        try (SourceSession source =
                context.registry().connector(Source.class, plan.source()).open(plan.source(), context)) {
            return run(plan, split, gate, source, context, listener);
        }
    }

    /** With a session that the caller keeps for further splits. */
    public static Result run(
            Plan plan, Split split, Gate gate, SourceSession source, Context context, Listener listener) {
        var pipeline = new Pipeline(plan.flow(), plan.request(), gate, context, unfit -> {
            if (!unfit.nullIfUnfit()) {
                throw unfit.toException();
            }
            listener.nulled(unfit);
        });
        long rowsRead = 0;
        try (Target target = context.registry()
                        .connector(Storage.class, plan.storage())
                        .open(plan.storage(), plan.table(), context);
                SplitWriter writer = target.write(plan.request(), plan.packageSize());
                var keys = new KeyWatch(plan.table(), plan.flow().keyIsUnique());
                BatchReader reader = source.read(plan.flow().query(), split)) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                context.cancellation().check();
                Batch rows = pipeline.apply(batch);
                try {
                    if (rows.size() > 0) {
                        keys.watch(rows);
                        writer.write(rows);
                    }
                } catch (MisfitException e) {
                    throw e.inRow(pipeline.keyOf(batch, pipeline.sourceRow(e.row())));
                }
                int read = batch.size() - pipeline.leftOut();
                rowsRead += read;
                listener.rows(read, rows.size());
            }
            keys.finish();
            return new Result(rowsRead, writer.finish());
        }
    }
}
