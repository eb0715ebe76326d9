package org.spile.engine.run;

import java.util.List;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Gate;

/** Lets rows into a request by their key in the target. */
public final class KeyFilter implements AutoCloseable {
    /** What is known of a listed key. */
    public enum Entry {
        /** The target has no row for it. */
        ABSENT,
        /** The target has a row that the source has not. */
        EXTRA,
        /** The target has an older row. */
        OUTDATED,
        /** It had one, and a request has brought a new one. */
        SUPERSEDED
    }

    private final RowIdentity identity;
    private final boolean admitsListed;
    private final Fingerprints listed = new Fingerprints();

    private KeyFilter(RowIdentity identity, boolean admitsListed) {
        this.identity = identity;
        this.admitsListed = admitsListed;
    }

    /** Admits the keys that are put on its list. */
    public static KeyFilter only(RowIdentity identity) {
        return new KeyFilter(identity, true);
    }

    static KeyFilter allButDelivered(Hold hold) {
        var filter = new KeyFilter(new RowIdentity(hold), false);
        var hasher = new Hasher();
        try (BatchReader reader = hold.readTarget()) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                List<ColumnVector> key = filter.identity.keyOf(batch);
                for (int row = 0; row < batch.size(); row++) {
                    filter.put(hasher.of(key, row), Entry.OUTDATED);
                }
            }
        }
        return filter;
    }

    public void put(long[] key, Entry entry) {
        listed.put(key, entry.ordinal());
    }

    public boolean is(long[] key, Entry entry) {
        return listed.get(key) == entry.ordinal();
    }

    Gate after(Gate delta) {
        var hasher = new Hasher();
        return new Gate() {
            @Override
            public void inspect(Batch source, Changes changes) {
                delta.inspect(source, changes);
            }

            @Override
            public void sift(Batch result, Changes changes) {
                List<ColumnVector> keys = identity.keyOf(result);
                for (int row = 0; row < result.size(); row++) {
                    long[] key = hasher.of(keys, row);
                    if (listed.has(key) != admitsListed) {
                        changes.leftOut.set(row);
                    } else if (admitsListed && !changes.isDropped(row) && !is(key, Entry.ABSENT)) {
                        put(key, Entry.SUPERSEDED);
                    }
                }
            }

            @Override
            public void passed(Batch source, Changes changes) {
                delta.passed(source, changes);
            }
        };
    }

    @Override
    public void close() {
        listed.close();
    }
}
