package org.spile.engine.plan;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.runtime.Flow;

/** Decides where each input of the rules comes from: the query, a join in it, or a small table that is read once. */
final class Slots {
    private static final int MOST_CACHED_ROWS = 10_000;

    /** A look-up, with the client added to its key, and the rows that answer it. */
    private record Cached(List<Input> key, List<Type> types, List<List<@Nullable String>> rows) {}

    private final SourceSession source;
    private final SourceObject object;
    private final Map<Input, Integer> queried = new LinkedHashMap<>();
    private final Map<Input, Cached> cached = new LinkedHashMap<>();
    private final Map<Query, List<List<@Nullable String>>> smallTables = new HashMap<>();

    Slots(SourceSession source, SourceObject object, List<Input> inputs) {
        this.source = source;
        this.object = object;
        inputs.forEach(this::add);
    }

    List<Input> queried() {
        return List.copyOf(queried.keySet());
    }

    List<Type> queryTypes() {
        return queried.keySet().stream().map(this::typeOf).toList();
    }

    List<Flow.Derived> derived() {
        return cached.values().stream()
                .map(table -> new Flow.Derived(of(table.key()), table.types(), table.rows()))
                .toList();
    }

    List<Integer> of(List<Input> inputs) {
        List<Input> derived = List.copyOf(cached.keySet());
        return inputs.stream()
                .map(input -> queried.getOrDefault(input, queried.size() + derived.indexOf(input)))
                .toList();
    }

    private void add(Input input) {
        if (queried.containsKey(input) || cached.containsKey(input)) {
            return;
        }
        Optional<Cached> inMemory = Optional.empty();
        if (input instanceof Input.Constant constant) {
            inMemory = Optional.of(new Cached(
                    List.of(), List.of(Type.STRING), List.of(Arrays.<@Nullable String>asList(constant.text()))));
        } else if (input instanceof Input.Lookup lookup && !isHeader(lookup)) {
            inMemory = read(lookup);
        }
        if (inMemory.isPresent()) {
            inMemory.get().key().forEach(this::add);
            cached.put(input, inMemory.get());
        } else {
            queried.put(input, queried.size());
        }
    }

    /** A header gains rows along with the items, so both must be read at the same moment, however small it is. */
    private boolean isHeader(Input.Lookup lookup) {
        return Input.fields(object.key()).containsAll(lookup.key().values());
    }

    private Optional<Cached> read(Input.Lookup lookup) {
        SourceObject other = source.describe(lookup.object());
        Map<String, Input> key = new LinkedHashMap<>(lookup.key());
        clientOf(other)
                .ifPresent(client ->
                        clientOf(object).ifPresent(own -> key.put(client.name(), new Input.Field(own.name()))));
        List<Column> columns = Stream.concat(key.keySet().stream(), Stream.of(lookup.field()))
                .map(other::column)
                .toList();
        boolean comparable = key.entrySet().stream()
                .allMatch(part -> areStoredAlike(other.column(part.getKey()).type(), typeOf(part.getValue())));
        if (!comparable) {
            return Optional.empty();
        }
        List<List<@Nullable String>> rows = smallTables.computeIfAbsent(
                Query.of(other.name(), Input.fields(columns)).first(MOST_CACHED_ROWS + 1), query -> {
                    try (BatchReader reader = source.read(query)) {
                        return reader.rows(query.limit());
                    }
                });
        if (rows.size() > MOST_CACHED_ROWS) {
            return Optional.empty();
        }
        if (rows.stream().map(row -> row.subList(0, key.size())).distinct().count() < rows.size()) {
            throw SpileException.invalid(other.name() + " has several rows for one " + String.join(", ", key.keySet())
                    + ", so a look-up in it would have to guess.");
        }
        return Optional.of(new Cached(List.copyOf(key.values()), Column.types(columns), rows));
    }

    private static boolean areStoredAlike(Type a, Type b) {
        return a.shape() == b.shape() && a.decimals() == b.decimals();
    }

    private static Optional<Column> clientOf(SourceObject table) {
        return table.key().stream()
                .limit(1)
                .filter(column -> column.type().kind() == Kind.CLNT)
                .findFirst();
    }

    private Type typeOf(Input input) {
        if (input instanceof Input.Lookup lookup) {
            return source.describe(lookup.object()).column(lookup.field()).type();
        }
        return input instanceof Input.Field field ? object.column(field.name()).type() : Type.STRING;
    }
}
