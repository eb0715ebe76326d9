package org.spile.engine.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.source.Source;
import org.spile.engine.Engine;
import org.spile.engine.cluster.DevCluster;
import org.spile.model.ExtractorDef;
import org.spile.runtime.RemoteRunner;

/** A run's Spark application, which starts when the first request needs it. */
final class Remote implements AutoCloseable {
    private static final String SPARK = "spark";

    private final Hold hold;
    private final RemoteRunner.Launch launch;
    private final CompletableFuture<RemoteRunner.Session> session = new CompletableFuture<>();

    Remote(Hold hold, String master, int slots) {
        this.hold = hold;
        launch = new RemoteRunner.Launch(
                master,
                home(master),
                slots,
                hold.engine()
                        .workspace()
                        .prepareLocal("logs")
                        .resolve(hold.extractor().getName())
                        .resolve("spark.log"));
    }

    static void requirePossible(Engine engine, ExtractorDef extractor, String master) {
        Endpoint source = engine.endpoint(engine.source(extractor.getSource()));
        Endpoint storage =
                engine.endpoint(engine.storage(engine.tableOf(extractor).getStorage()));
        engine.registry().get(RemoteRunner.class, SPARK).requireReachable(master, List.of(storage, source));
        if (source.options().number(Source.READERS) < 2) {
            throw SpileException.invalid("On Spark, Spile needs one connection to " + source.label()
                    + " and its tasks need others. Raise the option 'readers' to 2 or more.");
        }
        home(master);
    }

    int slots() {
        return launch.slots();
    }

    /** One that has failed to start is not tried again. */
    synchronized RemoteRunner.Session session() {
        if (!session.isDone()) {
            hold.monitor().phase("Starting Spark");
            try {
                session.complete(hold.engine()
                        .registry()
                        .get(RemoteRunner.class, SPARK)
                        .open(launch, hold.plan(), hold.engine().context(hold.cancellation())));
            } catch (SpileException e) {
                session.completeExceptionally(e);
            }
            hold.monitor().phase("Copying");
        }
        try {
            return session.join();
        } catch (CompletionException e) {
            throw SpileException.of(Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public void close() {
        session.thenAccept(RemoteRunner.Session::close);
    }

    private static Path home(String master) {
        var dev = new DevCluster();
        Optional<Path> installed = Optional.ofNullable(System.getenv("SPARK_HOME"))
                .filter(path -> !path.isEmpty())
                .map(Path::of);
        return (dev.sparkMaster().equals(Optional.of(master)) ? dev.sparkHome() : installed.or(dev::sparkHome))
                .orElseThrow(() -> SpileException.usage(
                        "There is no Spark to submit with. Set SPARK_HOME, or run 'spile cluster start spark'."));
    }
}
