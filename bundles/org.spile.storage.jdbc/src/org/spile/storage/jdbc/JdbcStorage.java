package org.spile.storage.jdbc;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.data.Column;
import org.spile.api.data.Type;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.api.storage.Target;
import org.spile.jdbc.JdbcOptions;
import org.spile.jdbc.SqlTarget;

public final class JdbcStorage implements Storage {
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
        return JdbcOptions.CONNECTION;
    }

    @Override
    public List<String> exampleUrls() {
        return List.of(
                "jdbc:postgresql://host:5432/database", "jdbc:mariadb://host:3306/database", "jdbc:h2:/data/database");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return SqlTarget.canWriteTo(endpoint.url());
    }

    @Override
    public Map<String, String> problems(Endpoint endpoint, TableSpec table) {
        return SqlTarget.problems(endpoint.url(), table);
    }

    @Override
    public Target open(Endpoint endpoint, TableSpec table, Context context) {
        return new SqlTarget(endpoint, table, context, step -> {});
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        var probe = new TableSpec(
                Storage.scratchName(), List.of(Column.of(TableSpec.REQUEST, Type.text(10))), List.of(), Options.NONE);
        try (var target = new SqlTarget(endpoint, probe, context, step)) {
            step.accept("Create a table");
            target.activate();
            step.accept("Drop it");
            target.erase();
        }
    }
}
