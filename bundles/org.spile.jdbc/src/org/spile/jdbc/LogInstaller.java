package org.spile.jdbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.delta.Installation;
import org.spile.api.source.SourceObject;

/** Puts a change log and its triggers into a source, checks on them, and takes them out. */
record LogInstaller(Database database, TriggerDialect triggers, LogTable log) {
    /** What is there of a broken one goes first. The new installation number tells runs that there may be a gap. */
    Installation installation() {
        if (problem().isEmpty()) {
            return Installation.NONE;
        }
        List<String> statements = new ArrayList<>(drops());
        statements.addAll(triggers.createLog(log));
        statements.add("CREATE TABLE " + log.position() + " (INSTALLATION " + triggers.bigint() + ", STAMP "
                + triggers.bigint() + ")");
        statements.addAll(triggers.createTriggers(log));
        statements.add("INSERT INTO " + log.position() + " VALUES (" + 1000 * System.currentTimeMillis() + ", 0)");
        return of(statements, "install the triggers on ");
    }

    Installation removal() {
        return of(drops(), "remove the triggers from ");
    }

    /** Why the log cannot be trusted, if it cannot. */
    Optional<String> problem() {
        PlainSchema schema = PlainSchema.of(database);
        if (!schema.has(log.name()) || !schema.has(log.positionName())) {
            return Optional.of("its log table " + log.name() + " is missing");
        }
        SourceObject present = schema.relation(log.name()).object();
        List<String> firing = firing();
        return triggers.triggerNames(log).stream()
                .filter(name -> !firing.contains(name))
                .findFirst()
                .map(name -> "its trigger " + name + " is missing or disabled")
                .or(() -> log.fields().stream()
                        .filter(field -> present.find(field.sqlName())
                                .filter(column -> column.type().widens(field.stored()))
                                .isEmpty())
                        .findFirst()
                        .map(field -> "its log table " + log.name() + " cannot hold the field "
                                + field.column().name()))
                .or(() -> rows("SELECT 1 FROM " + log.position()).isEmpty()
                        ? Optional.of("the installation of its triggers was not finished")
                        : Optional.empty());
    }

    /** The triggers before the log, without which they would make the application's changes fail. */
    private List<String> drops() {
        PlainSchema schema = PlainSchema.of(database);
        List<String> tables = Stream.of(log.name(), log.positionName())
                .filter(schema::has)
                .map(name -> "DROP TABLE " + log.inSchema(name))
                .toList();
        boolean hasTriggers = !tables.isEmpty() || !Collections.disjoint(firing(), triggers.triggerNames(log));
        return Stream.concat(hasTriggers ? triggers.dropTriggers(log).stream() : Stream.empty(), tables.stream())
                .toList();
    }

    private List<String> firing() {
        String[] parts = triggers.firingTriggers().split("\\?");
        Sql sql = database.sql().add(parts[0]).value(log.relation().schema()).add(parts.length > 1 ? parts[1] : "");
        return database.attempt("look for triggers", () -> database.rows(sql)).stream()
                .map(row -> row.get(0))
                .toList();
    }

    private List<List<String>> rows(String sql) {
        return database.attempt(
                "read " + log.name(), () -> database.rows(database.sql().add(sql)));
    }

    private Installation of(List<String> statements, String what) {
        Runnable apply = () -> database.writing(what + log.relation().object().name(), () -> {
            for (String statement : Stream.concat(triggers.beforeDdl().stream(), statements.stream())
                    .toList()) {
                database.execute(database.sql().add(statement));
            }
            return true;
        });
        return new Installation(
                statements.stream()
                        .map(statement -> statement + triggers.terminator())
                        .collect(Collectors.joining())
                        .strip(),
                Optional.of(apply).filter(any -> triggers.isTested() && !statements.isEmpty()));
    }
}
