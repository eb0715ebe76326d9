package org.spile.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.data.Type;
import org.spile.api.source.Input;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.runtime.Flow;

/** Decides where each input of the rules comes from: the query, a join in it, or a small table that is read once. */
final class Slots {
    private final SourceSession source;
    private final SourceObject object;
    private final Lookups lookups;
    private final Map<Input, Integer> queried = new LinkedHashMap<>();
    private final Map<Input, Lookups.Cached> cached = new LinkedHashMap<>();

    Slots(SourceSession source, SourceObject object, Lookups lookups, List<Input> inputs) {
        this.source = source;
        this.object = object;
        this.lookups = lookups;
        inputs.forEach(this::add);
    }

    List<Input> queried() {
        return List.copyOf(queried.keySet());
    }

    List<Type> queryTypes() {
        return queried.keySet().stream()
                .map(input -> input.type(object, source))
                .toList();
    }

    List<Flow.Derived> derived() {
        return cached.values().stream()
                .map(table -> new Flow.Derived(of(table.key()), table.rows()))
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
        Optional<Lookups.Cached> inMemory = lookups.inMemory(input);
        if (inMemory.isPresent()) {
            inMemory.get().key().forEach(this::add);
            cached.put(input, inMemory.get());
        } else {
            queried.put(input, queried.size());
        }
    }
}
