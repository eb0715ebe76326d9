package org.spile.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.spile.api.Endpoint;
import org.spile.api.data.Kind;
import org.spile.api.data.Shape;
import org.spile.api.data.Type;
import org.spile.api.source.Split;

/** What differs between databases. This class is standard JDBC, and serves any database that has none of its own. */
class Dialect {
    /** For a NUMERIC that declares no precision. */
    private static final Type ANY_DECIMAL = Type.decimal(Type.MAX_DIGITS, 18);

    static final int LONGEST_DECLARED = 65_535;
    private static final int LONGEST_KEY = 1333;

    /** The column by which {@link #splitByStorage} divides a table. */
    Optional<String> rowAddress() {
        return Optional.empty();
    }

    /** Writes out what has been committed, where a commit does not wait for that. */
    Optional<String> flush() {
        return Optional.empty();
    }

    static Dialect of(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return new PostgresDialect();
        } else if (url.startsWith("jdbc:h2:")) {
            return new H2Dialect();
        } else if (url.startsWith("jdbc:sap:")) {
            return new HanaDialect();
        } else if (url.startsWith("jdbc:oracle:")) {
            return new OracleDialect();
        } else if (url.startsWith("jdbc:sqlserver:")) {
            return new SqlServerDialect();
        } else if (url.startsWith("jdbc:db2:")) {
            return new Db2Dialect();
        } else if (url.startsWith("jdbc:hive2:") || url.startsWith("jdbc:impala:")) {
            return new HiveDialect();
        }
        return url.startsWith("jdbc:mariadb:") || url.startsWith("jdbc:mysql:") ? new MariaDbDialect() : new Dialect();
    }

    /** Defaults; the URL overrides them. */
    Map<String, String> connectionProperties(Database.Use use) {
        return Map.of();
    }

    /** As the driver is given it. */
    String url(Endpoint endpoint) {
        return endpoint.resolvedUrl();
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

    List<String> beforeReading() {
        return List.of();
    }

    String countAll() {
        return "COUNT(*)";
    }

    /** The expression for the bytes that a text takes. */
    String bytes(String text) {
        return "OCTET_LENGTH(" + text + ")";
    }

    /** A text as an expression that equals another only if each character does, whatever its collation. */
    String exactly(String text) {
        return text;
    }

    /** The list of what SAP stores for an empty text. */
    String blanks() {
        return "('', ' ')";
    }

    /** For a LIKE whose escape character is #. */
    String likePattern(String standard) {
        return standard;
    }

    /** How to spell so many values, if they are too many to bind. */
    Optional<Sql.Quoter> literals(int values) {
        return Optional.empty();
    }

    /** The clause at a query's end that keeps some of its rows, if there is one. */
    Optional<String> page(long offset, int rows) {
        return Optional.empty();
    }

    Optional<TriggerDialect> triggers() {
        return Optional.empty();
    }

    static Optional<String> limitAndOffset(long offset, int rows) {
        return Optional.of(" LIMIT " + rows + (offset == 0 ? "" : " OFFSET " + offset));
    }

    static Optional<String> offsetAndFetch(long offset, int rows) {
        return Optional.of(" OFFSET " + offset + " ROWS FETCH NEXT " + rows + " ROWS ONLY");
    }

    /** For a column of a change log, given the database's names for texts and for bytes. */
    static String keyType(Type type, String text, String bytes) {
        return type.shape().isBytes()
                ? (type.shape() == Shape.TEXT ? text : bytes) + "(" + (type.length() == 0 ? LONGEST_KEY : type.length())
                        + ")"
                : TargetDialect.standardType(type, "");
    }

    /** Whether {@code getBytes} gives the UTF-8 text of a character or decimal column, which saves a String. */
    boolean hasRawText(Endpoint endpoint) {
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
