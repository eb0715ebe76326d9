package org.spile.api.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.spile.api.data.Batch;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyIndex;

/** Works a thing out once for each distinct key, in bounded memory. */
public final class Memo<T> {
    private static final int MOST_KEYS = 50_000;

    private final KeyIndex index = new KeyIndex();
    private final List<T> results = new ArrayList<>();
    private final Function<List<String>, T> work;

    /** @param work gets the key's values as text, and the empty text for NULL */
    public Memo(Function<List<String>, T> work) {
        this.work = work;
    }

    public T get(List<ColumnVector> key, int row) {
        if (results.size() == MOST_KEYS) {
            index.clear();
            results.clear();
        }
        int number = index.intern(key, row);
        if (number == results.size()) {
            results.add(work.apply(new Batch(key).texts(row)));
        }
        return results.get(number);
    }
}
