package org.spile.engine.plan;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.BytesVector;
import org.spile.api.data.CachedLookup;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.KeyIndex;
import org.spile.api.data.LongVector;
import org.spile.api.data.PackedRows;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;

/** Reads the tables that rules look into, and makes sure that no look-up can find two rows. */
final class Lookups {

    private static final int MOST_TABLE_ROWS = 2_000_000;

    /** @param rows the fields that the key's inputs are matched with, and then the value */
    record Cached(List<Input> key, PackedRows rows) {}

    private final SourceSession source;
    private final SourceObject object;
    private final Map<Query, PackedRows> tables = new HashMap<>();
    private final Map<Input, Optional<Cached>> decided = new HashMap<>();

    Lookups(SourceSession source, SourceObject object) {
        this.source = source;
        this.object = object;
    }

    /** Empty for what the query is to read or to join. */
    Optional<Cached> inMemory(Input input) {
        if (input instanceof Input.Constant constant) {
            Batch value = Batch.of(List.of(Type.STRING));
            Values.add(value.column(0), constant.text());
            return Optional.of(new Cached(List.of(), PackedRows.read(BatchReader.of(value), List.of(Type.STRING), "")));
        }
        if (input instanceof Input.FirstText text) {
            return firstText(text.lookups());
        }
        return input instanceof Input.Lookup lookup
                ? decided.computeIfAbsent(lookup, any -> decide(lookup))
                : Optional.empty();
    }

    /** As one table, so that a row costs one search. */
    private Optional<Cached> firstText(List<Input.Lookup> lookups) {
        List<Cached> tables =
                lookups.stream().flatMap(lookup -> inMemory(lookup).stream()).toList();
        if (tables.size() < lookups.size()) {
            return Optional.empty();
        }
        List<Input> key = tables.get(0).key();
        List<Type> types = tables.get(0).rows().types();
        Batch merged = Batch.of(types);
        var index = new KeyIndex();
        for (Cached table : tables) {
            Batch rows = table.rows().unpack();
            List<ColumnVector> keys = rows.columns().subList(0, key.size());
            for (int row = 0; row < rows.size(); row++) {
                boolean blank = rows.column(key.size()) instanceof BytesVector text && text.length(row) == 0;
                if (!blank && index.intern(keys, row) == merged.size()) {
                    merged.addRow(rows, row);
                }
            }
        }
        return Optional.of(new Cached(key, PackedRows.read(BatchReader.of(merged), types, "")));
    }

    PackedRows whole(Query query) {
        PackedRows rows = read(query.first(MOST_TABLE_ROWS + 1));
        if (rows.size() > MOST_TABLE_ROWS) {
            throw SpileException.invalid("The rule would have to hold more than " + Names.count(MOST_TABLE_ROWS, "row")
                    + " of " + query.object() + ". Give it constants instead of fields, so that it needs fewer.");
        }
        return rows;
    }

    private Optional<Cached> decide(Input.Lookup lookup) {
        SourceObject other = source.describe(lookup.object());
        boolean byWholeKey =
                !other.key().isEmpty() && lookup.key().keySet().containsAll(Column.names(other.businessKey()));
        if (byWholeKey && lookup.header()) {
            return Optional.empty();
        }
        Map<String, Input> key = new LinkedHashMap<>(lookup.key());
        if (source.client().isEmpty()) {
            other.clientField().ifPresent(client -> key.put(client.name(), Input.client(object, source)));
        }
        Query query = Query.of(other.name(), List.of());
        for (Map.Entry<String, Input> part : Map.copyOf(key).entrySet()) {
            if (part.getValue() instanceof Input.Constant constant) {
                query = query.and(Condition.is(part.getKey(), constant.text()));
                key.remove(part.getKey());
            }
        }
        Optional<Cached> cached = cache(query, key, other, lookup.field());
        if (cached.isEmpty() && !source.hasTypes()) {
            throw SpileException.invalid(other.name() + " has more than " + Names.count(CachedLookup.MOST_ROWS, "row")
                    + ", and files cannot be joined. Load both into a database first.");
        } else if (cached.isEmpty() && !byWholeKey) {
            requireUnique(query.selecting(Input.named(key.keySet())), key.keySet());
        }
        return cached;
    }

    private Optional<Cached> cache(Query narrowed, Map<String, Input> key, SourceObject other, String field) {
        Query query = narrowed.selecting(Input.named(
                        Stream.concat(key.keySet().stream(), Stream.of(field)).toList()))
                .first(CachedLookup.MOST_ROWS + 1);
        if (!source.hasTypes()) {
            Map<String, Type> types = new HashMap<>(Map.of(field, Type.STRING));
            key.forEach((name, input) -> types.put(name, input.type(object, source)));
            query = query.readingAs(types);
        } else if (!key.entrySet().stream()
                .allMatch(part -> areStoredAlike(
                        other.column(part.getKey()).type(), part.getValue().type(object, source)))) {
            return Optional.empty();
        }
        PackedRows packed = read(query);
        if (packed.size() > CachedLookup.MOST_ROWS) {
            return Optional.empty();
        }
        Batch rows = packed.unpack();
        List<ColumnVector> keys = rows.columns().subList(0, key.size());
        var index = new KeyIndex();
        for (int row = 0; row < rows.size(); row++) {
            if (index.intern(keys, row) < row) {
                throw ambiguous(other.name(), key.keySet(), rows.texts(row));
            }
        }
        return Optional.of(new Cached(List.copyOf(key.values()), packed));
    }

    private void requireUnique(Query keys, Set<String> fields) {
        try (BatchReader reader = source.group(keys)) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                var counts = (LongVector) batch.column(fields.size());
                for (int row = 0; row < batch.size(); row++) {
                    if (counts.get(row) > 1) {
                        throw ambiguous(keys.object(), fields, batch.texts(row));
                    }
                }
            }
        }
    }

    private PackedRows read(Query query) {
        return tables.computeIfAbsent(query, any -> {
            SourceObject table = source.describe(query.object());
            List<Type> types = query.columns().stream()
                    .map(input -> query.readAs().getOrDefault(((Input.Field) input).name(), input.type(table, source)))
                    .toList();
            try (BatchReader reader = source.read(query)) {
                return PackedRows.read(reader, types, query.object());
            }
        });
    }

    private static SpileException ambiguous(String table, Set<String> fields, List<String> row) {
        return SpileException.invalid(table + " has several rows for " + String.join(", ", fields) + " = "
                + row.stream().limit(fields.size()).map(Values::quote).collect(Collectors.joining(", "))
                + ", so a look-up in it would have to guess. Remove one, or give the rule further keys.");
    }

    private static boolean areStoredAlike(Type a, Type b) {
        return a.shape() == b.shape() && a.decimals() == b.decimals();
    }
}
