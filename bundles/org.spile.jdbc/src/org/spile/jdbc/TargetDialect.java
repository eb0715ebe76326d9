package org.spile.jdbc;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.spile.api.data.Column;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.MisfitException;
import org.spile.api.data.Type;

/** What writing needs of a database. Only those that are tested as targets have one. */
interface TargetDialect {
    String sqlType(Column column);

    /** What follows {@code ALTER TABLE t}, given the quoted column and its new type. */
    default String widening(String column, String type) {
        return "ALTER COLUMN " + column + " SET DATA TYPE " + type;
    }

    default String createStaging() {
        return "CREATE TABLE ";
    }

    /** After the column list of a CREATE TABLE. */
    default String tableSuffix() {
        return "";
    }

    default void prepareForWriting(Database database) throws SQLException {}

    /** Throws {@link MisfitException} for a value that the database would refuse without naming its row, or alter. */
    default void requireStorable(ColumnVector values, String field) {}

    /** Why the database cannot have a column, if it cannot. */
    default Optional<String> problemWith(Column column, boolean inPrimaryKey) {
        return Optional.empty();
    }

    default BulkLoader bulkLoader(Database database, Sql table, int columns) throws SQLException {
        return new BatchInserter(database, table, columns);
    }

    /** Deletes the rows whose key is in the staging table. It ends in a WHERE clause, which may be added to. */
    default Sql deleteMatching(Sql sql, Sql table, Sql staging, List<String> key) {
        sql.add("DELETE FROM ").add(table).add(" WHERE (").each(key, ", ", sql::name);
        return sql.add(") IN (SELECT ")
                .each(key, ", ", sql::name)
                .add(" FROM ")
                .add(staging)
                .add(")");
    }

    /** Standard SQL's names, which H2 and PostgreSQL take. */
    static String standardType(Type type, String anyText) {
        return switch (type.shape()) {
            case TEXT ->
                type.length() == 0 || type.length() > Dialect.LONGEST_DECLARED
                        ? anyText
                        : "VARCHAR(" + type.length() + ")";
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case DECIMAL -> "DECIMAL(" + type.length() + ", " + type.decimals() + ")";
            case DOUBLE -> "DOUBLE PRECISION";
            case DATE -> "DATE";
            case TIMESTAMP -> "TIMESTAMP(6)";
            case INSTANT -> "TIMESTAMP(6) WITH TIME ZONE";
            case BINARY -> throw new IllegalArgumentException("A table with a binary field is never activated");
        };
    }
}
