package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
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
    Optional<String> page(long offset, int rows) {
        return limitAndOffset(offset, rows);
    }

    @Override
    String exactly(String text) {
        return "CAST(" + text + " AS VARBINARY)";
    }

    /**
     * An embedded database dies with Spile, and with it the commits of the last half second. A checkpoint does not wait for what the
     * background writer has already taken over; stopping that writer for a moment does.
     */
    @Override
    Optional<String> flush() {
        return Optional.of("""
                SET @SPILE_DELAY COALESCE(
                  (SELECT MAX(CAST(SETTING_VALUE AS INT)) FROM INFORMATION_SCHEMA.SETTINGS WHERE SETTING_NAME = 'WRITE_DELAY'), 500);
                SET WRITE_DELAY 0;
                CHECKPOINT;
                SET WRITE_DELAY @SPILE_DELAY""");
    }

    @Override
    Optional<TriggerDialect> triggers() {
        return Optional.of(new H2Triggers());
    }

    @Override
    Type typeOf(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnTypeName(column)) {
            case "UUID", "DECFLOAT" -> Type.STRING;
            default -> super.typeOf(columns, column);
        };
    }
}
