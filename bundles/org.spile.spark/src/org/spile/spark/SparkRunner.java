package org.spile.spark;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.runtime.Plan;
import org.spile.runtime.RemoteRunner;

public final class SparkRunner implements RemoteRunner {
    private static final String LOOPBACK = "(localhost|127(\\.\\d+){3}|\\[::1])";
    private static final Pattern MASTER = Pattern.compile("local(\\[.+])?|yarn|(spark|k8s)://\\S+");
    private static final Pattern MASTER_HERE = Pattern.compile("local.*|spark://" + LOOPBACK + ":\\d+");
    private static final Pattern URL_HERE =
            Pattern.compile("(?is)file:.*|jdbc:h2:(?!tcp:|ssl:).*|[\\w:]+[/@]+" + LOOPBACK + "([:/;].*)?");

    @Override
    public String id() {
        return "spark";
    }

    @Override
    public String label() {
        return "Spark";
    }

    @Override
    public void requireReachable(String master, List<Endpoint> endpoints) {
        if (!MASTER.matcher(master).matches()) {
            throw SpileException.usage(
                    Values.quote(master) + " is no Spark master. Write it like spark://host:7077 or yarn.");
        }
        for (Endpoint endpoint : MASTER_HERE.matcher(master).matches() ? List.<Endpoint>of() : endpoints) {
            Stream.concat(Stream.of(endpoint.url()), endpoint.options().values().values().stream())
                    .filter(URL_HERE.asMatchPredicate())
                    .findFirst()
                    .ifPresent(url -> {
                        throw SpileException.invalid(
                                "Spark's executors cannot reach " + endpoint.label() + ": " + Endpoint.publicUrl(url)
                                        + " is on this machine only. Use one that the cluster knows by its URL, or run without Spark.");
                    });
        }
    }

    @Override
    public Session open(Launch launch, Plan plan, Context context) {
        var session = new SparkSession(launch, plan, context);
        try {
            session.probe(plan, context.cancellation());
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
