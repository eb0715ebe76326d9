package org.spile.jdbc;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Names;
import org.spile.api.source.ChangeLog;

/**
 * The names in one change log's SQL, quoted. Besides the log there is a table of one row, with its position.
 *
 * @param carried the fields that the log has besides the key
 */
record LogTable(
        Dialect dialect, Relation relation, String name, List<Relation.Field> key, List<Relation.Field> carried) {
    static final String ID = "SPILE_ID";
    static final String STAMP = "SPILE_STAMP";

    /** @param owner tells the log from those of other extractors */
    static LogTable of(Dialect dialect, Relation relation, List<String> carried, String owner) {
        // Short enough for every database, with room for a suffix.
        String name = "SPILE_LOG_"
                + Names.upper(Names.digest(relation.sqlName() + "\n" + owner).substring(0, 16));
        return new LogTable(
                dialect,
                relation,
                name,
                relation.fields().stream().filter(field -> field.column().key()).toList(),
                relation.fields().stream()
                        .filter(field -> !field.column().key()
                                && carried.contains(field.column().name()))
                        .toList());
    }

    String table() {
        return inSchema(relation.sqlName());
    }

    String log() {
        return inSchema(name);
    }

    String positionName() {
        return name + "_P";
    }

    String position() {
        return inSchema(positionName());
    }

    /** @param event INSERT, UPDATE, DELETE or TRUNCATE */
    String triggerName(String event) {
        return name + "_" + event.charAt(0);
    }

    String inSchema(String object) {
        return new Sql(dialect.quote()).table(relation.schema(), object).toString();
    }

    String quoted(String object) {
        return new Sql(dialect.quote()).name(object).toString();
    }

    List<Relation.Field> fields() {
        return Stream.concat(key.stream(), carried.stream()).toList();
    }

    /** @param row what goes before each name, such as "NEW." */
    String columns(String row) {
        return fields().stream().map(field -> row + quoted(field.sqlName())).collect(Collectors.joining(", "));
    }

    String insertInto() {
        return "INSERT INTO " + log() + " (" + columns("") + ", " + ChangeLog.OPERATION + ", " + ChangeLog.TIME + ", "
                + STAMP + ")";
    }

    String insert(String row, char operation, String now) {
        return insertInto() + " VALUES (" + columns(row) + ", '" + operation + "', " + now + ", 0);";
    }

    /** Exactly: to the target, 'a' and 'A' are two keys. The first comparison is there for the index. */
    String sameKey(String one, String other) {
        return key.stream()
                .map(field -> {
                    String left = one + quoted(field.sqlName());
                    String right = other + quoted(field.sqlName());
                    String exact = field.isCharacters() ? dialect.exactly(left) : left;
                    return left + " = " + right
                            + (exact.equals(left) ? "" : " AND " + exact + " = " + dialect.exactly(right));
                })
                .collect(Collectors.joining(" AND "));
    }

    /** For the update of a row, in the procedural SQL that most databases share. */
    String onUpdate(String before, String after, String now) {
        return "IF " + sameKey(before, after) + " THEN\n    " + insert(after, 'U', now) + "\n  ELSE\n    "
                + insert(before, 'K', now) + "\n    " + insert(after, 'I', now) + "\n  END IF;";
    }

    /** @param event INSERT, UPDATE or DELETE */
    String body(String event, String before, String after, String now) {
        return switch (event) {
            case "INSERT" -> insert(after, 'I', now);
            case "UPDATE" -> onUpdate(before, after, now);
            default -> insert(before, 'D', now);
        };
    }

    /** The log as a relation with the table's own field names, so that selections apply to it. */
    Relation asRelation() {
        return new Relation(
                relation.object(),
                relation.schema(),
                name,
                false,
                relation.fields(),
                relation.clientField(),
                relation.client());
    }
}
