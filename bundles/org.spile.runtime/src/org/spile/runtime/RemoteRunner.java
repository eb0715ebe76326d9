package org.spile.runtime;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.Contribution;
import org.spile.api.Endpoint;
import org.spile.api.data.Fingerprints;
import org.spile.api.delta.PortableGate;
import org.spile.api.source.Split;

/** Runs splits on other machines. The process that asks stays the coordinator, and alone commits. */
public interface RemoteRunner extends Contribution {
    /**
     * @param home where the cluster's client is installed
     * @param slots the most splits that may run at once
     */
    record Launch(String master, Path home, int slots, Path log) {}

    /** @param notes what the split's gate has noted, as {@link Fingerprints#writeTo} gives it */
    record Outcome(SplitRunner.Result result, byte[] notes, List<Unfit> nulled) implements Serializable {}

    /** Serves the requests of one run, from any thread. */
    interface Session extends AutoCloseable {
        /** @param progress hears how many rows have been read so far, which falls when an attempt fails */
        List<Outcome> run(
                Plan plan, List<Split> splits, PortableGate gate, Cancellation cancellation, LongConsumer progress);

        @Override
        void close();
    }

    /** Throws if it is plain from their URLs that the master's machines could not reach them. Connects nowhere. */
    void requireReachable(String master, List<Endpoint> endpoints);

    /** Returns once another machine has reached the plan's source and storage. */
    Session open(Launch launch, Plan plan, Context context);
}
