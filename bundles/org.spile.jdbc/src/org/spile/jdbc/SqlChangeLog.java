package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.spile.api.SpileException;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.delta.Installation;
import org.spile.api.source.ChangeLog;
import org.spile.api.source.Condition;

/** Works on a log's entries one by one, by their numbers, so that it never waits for an entry that is not committed yet. */
final class SqlChangeLog implements ChangeLog {
    private static final int ENTRIES_AT_ONCE = 10_000;

    private final Database database;
    private final LogTable log;
    private final LogInstaller installer;
    private final Consumer<Relation> registry;

    /** @param registry makes a relation known to the session */
    SqlChangeLog(Database database, TriggerDialect triggers, LogTable log, Consumer<Relation> registry) {
        this.database = database;
        this.log = log;
        this.registry = registry;
        installer = new LogInstaller(database, triggers, log);
    }

    @Override
    public Installation installation() {
        if (log.relation().view()) {
            throw SpileException.invalid(log.relation().object().name()
                    + " is a view, which can have no triggers. Choose its base table, or another delta type.");
        }
        return installer.installation();
    }

    @Override
    public Installation removal() {
        return installer.removal();
    }

    @Override
    public Position position() {
        installer.problem().ifPresent(problem -> {
            throw SpileException.failed(
                    "Changes to " + log.relation().object().name() + " are not being logged: " + problem
                            + ". Activate the extractor again, which installs the triggers or shows their DDL, and then run it with --replace.");
        });
        return database.attempt("read " + log.name(), this::readPosition);
    }

    @Override
    public Position stamp(Condition rows) {
        position();
        return database.writing("stamp the entries of " + log.name(), () -> {
            database.execute(database.sql().add("UPDATE " + log.position() + " SET STAMP = STAMP + 1"));
            Position position = readPosition();
            database.connection().commit();
            forEachEntry(
                    entries(log.asRelation(), rows),
                    "UPDATE " + log.log() + " SET " + LogTable.STAMP + " = " + position.stamp());
            return position;
        });
    }

    /** The row itself says whether it is there: the entries' numbers need not be in the order of their commits. */
    @Override
    public String changedRows(long stamp) {
        Relation table = log.relation();
        String gone = "x." + log.quoted(log.key().get(0).sqlName()) + " IS NULL";
        String columns = table.fields().stream()
                .map(field -> {
                    String name = log.quoted(field.sqlName());
                    return (field.column().key()
                                    ? "l." + name
                                    : log.carried().contains(field)
                                            ? "CASE WHEN " + gone + " THEN l." + name + " ELSE x." + name + " END"
                                            : "x." + name)
                            + " AS " + name;
                })
                .collect(Collectors.joining(", "));
        String sql = "(SELECT " + columns + ", CASE WHEN " + gone + " AND l." + OPERATION + " = 'K' THEN 'K' WHEN "
                + gone + " THEN 'D' WHEN g.inserts > 0 THEN 'I' ELSE 'U' END AS " + log.quoted(OPERATION)
                + ", g.changed AS " + log.quoted(TIME) + " FROM (SELECT MAX(" + LogTable.ID + ") AS newest, MAX(CASE "
                + OPERATION + " WHEN 'I' THEN 1 ELSE 0 END) AS inserts, MAX(" + TIME + ") AS changed FROM "
                + log.log() + " WHERE " + LogTable.STAMP + " = " + stamp + " GROUP BY " + exactKey() + ") g JOIN "
                + log.log() + " l ON l." + LogTable.ID + " = g.newest LEFT JOIN " + log.table() + " x ON "
                + log.sameKey("x.", "l.") + ")";
        Relation changes = table.derived(
                table.object().name() + " (changes)",
                database.sql().add(sql),
                List.of(
                        own(OPERATION, Type.text(1), Types.VARCHAR),
                        own(TIME, Type.of(Kind.TIMESTAMP), Types.TIMESTAMP)));
        registry.accept(changes);
        return changes.object().name();
    }

    @Override
    public void purge(long stamp, Condition wanted) {
        Relation entries = log.asRelation();
        Condition inClient =
                entries.client().isEmpty() ? Condition.ALWAYS : Condition.is(entries.clientField(), entries.client());
        Sql where = database.sql()
                .add(" FROM " + log.log() + " " + Select.ALIAS + " WHERE (" + LogTable.STAMP + " = " + stamp + " OR ");
        new Where(database, where, entries)
                .write(Condition.all(inClient, wanted).negate());
        database.writing("purge " + log.name(), () -> forEachEntry(where.add(")"), "DELETE FROM " + log.log()));
    }

    @Override
    public long pending(Condition rows, long stamp) {
        Sql sql = database.sql()
                .add("SELECT COUNT(*) FROM (SELECT 1 AS one")
                .add(entries(log.asRelation(), rows))
                .add(" AND " + LogTable.STAMP + " <> " + stamp + " GROUP BY " + exactKey() + ") k");
        return Long.parseLong(database.attempt("read " + log.name(), () -> database.firstRow(sql))
                .get(0));
    }

    private Sql entries(Relation relation, Condition rows) {
        return Select.from(database, any -> relation, relation, database.sql(), rows);
    }

    /** Up to the newest entry that there is at the start, or a busy table would never let it end. */
    private boolean forEachEntry(Sql fromWhere, String change) throws SQLException {
        long last = Long.parseLong(
                database.firstRow(database.sql().add("SELECT COALESCE(MAX(" + LogTable.ID + "), 0) FROM " + log.log()))
                        .get(0));
        for (long done = 0; done < last; ) {
            Sql next = database.sql()
                    .add("SELECT " + LogTable.ID)
                    .add(fromWhere)
                    .add(" AND " + LogTable.ID + " > " + done + " AND " + LogTable.ID + " <= " + last + " ORDER BY "
                            + LogTable.ID);
            List<List<String>> ids = database.rows(next, ENTRIES_AT_ONCE);
            try (PreparedStatement statement =
                    database.prepare(database.sql().add(change + " WHERE " + LogTable.ID + " = ?"))) {
                for (List<String> id : ids) {
                    statement.setLong(1, Long.parseLong(id.get(0)));
                    statement.addBatch();
                }
                statement.executeBatch();
            }
            database.connection().commit();
            done = ids.size() < ENTRIES_AT_ONCE
                    ? last
                    : Long.parseLong(ids.get(ids.size() - 1).get(0));
        }
        return true;
    }

    private String exactKey() {
        return log.key().stream()
                .map(field -> field.isCharacters()
                        ? database.dialect().exactly(log.quoted(field.sqlName()))
                        : log.quoted(field.sqlName()))
                .collect(Collectors.joining(", "));
    }

    private Position readPosition() throws SQLException {
        List<String> row = database.firstRow(database.sql().add("SELECT INSTALLATION, STAMP FROM " + log.position()));
        return new Position(Long.parseLong(row.get(0)), Long.parseLong(row.get(1)));
    }

    private static Relation.Field own(String name, Type type, int jdbcType) {
        return new Relation.Field(Column.of(name, type), name, type, jdbcType, true, false);
    }
}
