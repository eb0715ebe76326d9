package org.spile.source.jdbc;

import java.util.List;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.SpileException;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.jdbc.JdbcOptions;
import org.spile.jdbc.SqlSession;

public final class JdbcSource implements Source {
    @Override
    public String id() {
        return "jdbc";
    }

    @Override
    public String label() {
        return "Database";
    }

    @Override
    public List<Option> options() {
        return JdbcOptions.SOURCE;
    }

    @Override
    public List<String> exampleUrls() {
        return List.of("jdbc:postgresql://host:5432/database", "jdbc:mariadb://host:3306/database");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return JdbcOptions.isJdbc(endpoint) && !JdbcOptions.isSap(endpoint);
    }

    @Override
    public SourceSession open(Endpoint endpoint, Context context) {
        return open(endpoint, context, step -> {});
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        open(endpoint, context, step).close();
    }

    private static SourceSession open(Endpoint endpoint, Context context, Consumer<String> step) {
        return SqlSession.open(endpoint, context, step, (database, schema) -> {
            // Read as plain tables, an SAP system gives all clients mixed and wrong amounts.
            if (endpoint.options().text(JdbcOptions.CLIENT).isEmpty() && schema.has("DD03L")) {
                throw SpileException.invalid(
                        "The database of " + endpoint.label() + " is an SAP system: it has the dictionary table DD03L. "
                                + "Say which client to read: --client 100 when you add it, or 'spile set ID client=100' now. "
                                + "The client 'all' reads all of them, and 'none' ignores the dictionary.");
            }
            return new SqlSession(database, schema);
        });
    }
}
