package org.spile.sap.bw;

import java.util.Optional;
import java.util.function.Consumer;
import org.spile.api.data.BatchReader;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Query;
import org.spile.api.source.Split;
import org.spile.jdbc.Relation;

/** A DSO or an InfoCube. Its relation has the rows of finished requests only. */
interface InfoProvider {
    Relation relation();

    default Optional<ActivationLog> activationLog(Consumer<Relation> registry) {
        return Optional.empty();
    }

    /** Reads a query on {@link Requests#all}, if it knows a quicker way than the relation's own. */
    default Optional<BatchReader> readRequests(Query query, Split split) {
        return Optional.empty();
    }

    default Optional<Requests> requests() {
        return Optional.empty();
    }
}
