package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Map;
import org.spile.api.data.Type;

final class H2Dialect extends Dialect {
    @Override
    Map<String, String> connectionProperties() {
        // A misspelt path must not create a database, and a result must stream.
        return Map.of("IFEXISTS", "TRUE", "LAZY_QUERY_EXECUTION", "TRUE");
    }

    @Override
    boolean hasLimit() {
        return true;
    }

    @Override
    Type typeOf(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnTypeName(column)) {
            case "UUID", "DECFLOAT" -> Type.STRING;
            default -> super.typeOf(columns, column);
        };
    }
}
