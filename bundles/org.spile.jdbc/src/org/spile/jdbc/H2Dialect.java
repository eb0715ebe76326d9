package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Map;
import org.spile.api.data.Column;
import org.spile.api.data.Type;

final class H2Dialect extends Dialect implements TargetDialect {
    @Override
    Map<String, String> connectionProperties(Database.Use use) {
        // A source's misspelt path must not create a database, and its results must stream.
        return use == Database.Use.READ ? Map.of("IFEXISTS", "TRUE", "LAZY_QUERY_EXECUTION", "TRUE") : Map.of();
    }

    @Override
    public String sqlType(Column column) {
        return TargetDialect.standardType(column.type(), "VARCHAR");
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
