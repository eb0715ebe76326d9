package org.spile.deltas;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.spile.api.data.Fingerprints;
import org.spile.api.delta.Gate;
import org.spile.api.delta.PortableGate;
import org.spile.api.delta.Step;
import org.spile.api.source.Query;

/** A step with a memory, which its gates fill. */
record Remembering(
        Query query,
        Supplier<String> finalState,
        Fingerprints remembered,
        Supplier<Gate> gates,
        Optional<PortableGate> portableGate,
        boolean takesOnlyNewKeys,
        List<String> notes)
        implements Step {
    Remembering(Query query, Supplier<String> finalState, Fingerprints remembered, Supplier<Gate> gates) {
        this(query, finalState, remembered, gates, Optional.empty(), false, List.of());
    }

    /** One whose memory is complete before any row is read. */
    Remembering(Query query, Supplier<String> finalState, Fingerprints remembered) {
        this(query, finalState, remembered, () -> Gate.OPEN, Optional.of(PortableGate.OPEN), false, List.of());
    }

    @Override
    public Gate gate() {
        return gates.get();
    }

    @Override
    public String state() {
        return finalState.get();
    }

    @Override
    public Optional<Fingerprints> memory() {
        return Optional.of(remembered);
    }

    @Override
    public void close() {
        remembered.close();
    }
}
