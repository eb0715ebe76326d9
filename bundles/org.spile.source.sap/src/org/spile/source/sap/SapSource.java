package org.spile.source.sap;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.api.source.Source;
import org.spile.api.source.SourceSession;
import org.spile.jdbc.JdbcOptions;
import org.spile.sap.SapSession;
import org.spile.sap.bex.WebService;

public final class SapSource implements Source {
    @Override
    public String id() {
        return "sap";
    }

    @Override
    public String label() {
        return "SAP system";
    }

    @Override
    public List<Option> options() {
        return Stream.concat(
                        JdbcOptions.SOURCE.stream(),
                        Stream.of(WebService.ADDRESS, WebService.USER, WebService.PASSWORD_ENV))
                .toList();
    }

    @Override
    public List<String> exampleUrls() {
        return List.of(
                "jdbc:sap://host:30015",
                "jdbc:oracle:thin:@//host:1521/service",
                "jdbc:sqlserver://host;databaseName=database",
                "jdbc:db2://host:5912/database");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return JdbcOptions.isJdbc(endpoint) && JdbcOptions.isSap(endpoint);
    }

    @Override
    public SourceSession open(Endpoint endpoint, Context context) {
        return SapSession.open(endpoint, context, step -> {});
    }

    @Override
    public void test(Endpoint endpoint, Context context, Consumer<String> step) {
        SapSession.open(endpoint, context, step).close();
    }
}
