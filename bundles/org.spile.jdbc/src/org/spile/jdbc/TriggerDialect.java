package org.spile.jdbc;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.data.Type;
import org.spile.api.source.ChangeLog;

/** How a database's triggers fill a {@link LogTable}. */
interface TriggerDialect {
    List<String> EVENTS = List.of("INSERT", "UPDATE", "DELETE");

    /** Whether Spile's tests run these statements. If not, an administrator gets them to read and run. */
    boolean isTested();

    List<String> createLog(LogTable log);

    List<String> createTriggers(LogTable log);

    /** Lists the names of the triggers in a schema that will fire; it takes the schema as its one parameter. */
    String firingTriggers();

    default List<String> triggerNames(LogTable log) {
        return EVENTS.stream().map(log::triggerName).toList();
    }

    default List<String> dropTriggers(LogTable log) {
        return triggerNames(log).stream()
                .map(name -> "DROP TRIGGER " + (isTested() ? "IF EXISTS " : "") + log.inSchema(name))
                .toList();
    }

    /** Makes DDL give up rather than keep the application waiting behind it. */
    default List<String> beforeDdl() {
        return List.of();
    }

    default String bigint() {
        return "BIGINT";
    }

    /** What ends a statement in a script for the database's own client. */
    default String terminator() {
        return ";\n";
    }

    /** With the table's own column types and collations. */
    static List<String> copyingTypes(LogTable log, String options, String identity, String timestamp) {
        String alter = "ALTER TABLE " + log.log() + " ADD ";
        return List.of(
                "CREATE TABLE " + log.log() + options + " AS SELECT " + log.columns("") + " FROM " + log.table()
                        + " WHERE 1 = 0",
                alter + LogTable.ID + " BIGINT " + identity + " PRIMARY KEY",
                alter + ChangeLog.OPERATION + " CHAR(1)",
                alter + ChangeLog.TIME + " " + timestamp,
                alter + LogTable.STAMP + " BIGINT");
    }

    /** For a database in which a key cannot be added to a copy. */
    static List<String> spellingTypes(
            LogTable log,
            String create,
            String identity,
            String timestamp,
            String bigint,
            Function<Type, String> typeName) {
        Stream<String> columns =
                log.fields().stream().map(field -> log.quoted(field.sqlName()) + " " + typeName.apply(field.stored()));
        Stream<String> own = Stream.of(
                LogTable.ID + " " + bigint + " " + identity + " PRIMARY KEY",
                ChangeLog.OPERATION + " CHAR(1)",
                ChangeLog.TIME + " " + timestamp,
                LogTable.STAMP + " " + bigint);
        return List.of(Stream.concat(columns, own)
                .collect(Collectors.joining(",\n  ", create + " " + log.log() + " (\n  ", "\n)")));
    }
}
