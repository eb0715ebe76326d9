package org.spile.sap.bw;

import java.util.Optional;
import java.util.function.Consumer;
import org.spile.api.source.ActivationLog;
import org.spile.jdbc.Relation;

/** A DSO or an InfoCube. Its relation has the rows of finished requests only. */
interface InfoProvider {
    Relation relation();

    default Optional<ActivationLog> activationLog(Consumer<Relation> registry) {
        return Optional.empty();
    }

    default Optional<Requests> requests() {
        return Optional.empty();
    }
}
