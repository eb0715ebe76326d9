package org.spile.engine;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.storage.Target;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import org.spile.model.workspace.Key;

/** Pages through what a table holds. */
public final class Browse {
    public static final int USUAL_ROWS = 200;

    /** @param more whether further rows follow */
    public record Page(
            String location, List<Column> columns, long offset, List<List<@Nullable String>> rows, boolean more) {}

    private Browse() {}

    /** @param key a table or its extractor */
    public static Page page(Engine engine, Key key, long offset, int size, Cancellation cancellation) {
        if (offset < 0 || size < 1 || size > TestExtraction.MOST_ROWS) {
            throw SpileException.usage("A page has 1 to " + Names.count(TestExtraction.MOST_ROWS, "row")
                    + ", and its offset is not negative. Choose other numbers.");
        }
        new Activations(engine).requireActive(key);
        TableDef table = engine.tableOf((PackagedDef) engine.workspace().load(key));
        List<List<@Nullable String>> rows = new ArrayList<>();
        try (Target target = engine.openTarget(table, cancellation);
                BatchReader reader = target.read()) {
            long passed = 0;
            Batch batch;
            while (rows.size() <= size && (batch = reader.next()) != null) {
                cancellation.check();
                for (long row = Math.max(0, offset - passed); row < batch.size() && rows.size() <= size; row++) {
                    rows.add(batch.row((int) row));
                }
                passed += batch.size();
            }
            return new Page(
                    target.location(),
                    engine.spec(table).columns(),
                    offset,
                    rows.subList(0, Math.min(size, rows.size())),
                    rows.size() > size);
        }
    }
}
