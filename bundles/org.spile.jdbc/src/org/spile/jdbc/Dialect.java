package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.source.Split;

/** What differs between databases. This class is standard JDBC, and serves any database that has none of its own. */
class Dialect {
    /** For a NUMERIC that declares no precision. */
    private static final Type ANY_DECIMAL = Type.decimal(Type.MAX_DIGITS, 18);

    static final int LONGEST_DECLARED = 65_535;

    static Dialect of(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return new PostgresDialect();
        } else if (url.startsWith("jdbc:h2:")) {
            return new H2Dialect();
        } else if (url.startsWith("jdbc:hive2:") || url.startsWith("jdbc:impala:")) {
            return new HiveDialect();
        }
        return url.startsWith("jdbc:mariadb:") || url.startsWith("jdbc:mysql:") ? new MariaDbDialect() : new Dialect();
    }

    /** Defaults; the URL overrides them. */
    Map<String, String> connectionProperties(Database.Use use) {
        return Map.of();
    }

    String quote() {
        return "\"";
    }

    boolean hasTransactions() {
        return true;
    }

    boolean isLoginRefused(SQLException failure) {
        return String.valueOf(failure.getSQLState()).startsWith("28");
    }

    /** Gives the bytes that a text takes. */
    String bytesFunction() {
        return "OCTET_LENGTH";
    }

    /** Whether {@code LIMIT n OFFSET m} works. */
    boolean hasLimit() {
        return false;
    }

    /** Whether {@code getBytes} gives the UTF-8 text of a character or decimal column, which saves a String. */
    boolean hasRawText() {
        return false;
    }

    /** Splits by where rows are stored, if the database can; otherwise the key is used. */
    Optional<List<Split>> splitByStorage(Database database, Relation relation, int readers) throws SQLException {
        return Optional.empty();
    }

    /** Whatever has no exact type of Spile's is read as the database's own text. */
    Type typeOf(ResultSetMetaData columns, int column) throws SQLException {
        int precision = columns.getPrecision(column);
        int scale = columns.getScale(column);
        int length = precision > LONGEST_DECLARED ? 0 : Math.max(precision, 0);
        return switch (columns.getColumnType(column)) {
            case Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR -> Type.text(length);
            case Types.TINYINT, Types.SMALLINT -> Type.of(Kind.INT4);
            case Types.INTEGER -> Type.of(columns.isSigned(column) ? Kind.INT4 : Kind.INT8);
            case Types.BIGINT -> columns.isSigned(column) ? Type.of(Kind.INT8) : Type.decimal(20, 0);
            case Types.NUMERIC, Types.DECIMAL -> decimal(precision, scale);
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Type.of(Kind.FLTP);
            case Types.BOOLEAN, Types.BIT -> precision > 1 ? Type.STRING : Type.of(Kind.BOOL);
            case Types.DATE -> Type.of(Kind.DATE);
            case Types.TIMESTAMP -> scale > 6 ? Type.STRING : Type.of(Kind.TIMESTAMP);
            case Types.TIMESTAMP_WITH_TIMEZONE -> scale > 6 ? Type.STRING : Type.of(Kind.INSTANT);
            case Types.BINARY, Types.VARBINARY -> length == 0 ? Type.of(Kind.RSTR) : Type.of(Kind.RAW, length, 0);
            case Types.LONGVARBINARY, Types.BLOB -> Type.of(Kind.RSTR);
            default -> Type.STRING;
        };
    }

    private static Type decimal(int precision, int scale) {
        if (precision > Type.MAX_DIGITS) {
            return Type.STRING;
        }
        return precision <= 0 || scale < 0 || scale > precision ? ANY_DECIMAL : Type.decimal(precision, scale);
    }
}
