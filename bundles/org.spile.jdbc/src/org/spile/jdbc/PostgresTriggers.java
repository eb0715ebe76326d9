package org.spile.jdbc;

import java.util.List;

final class PostgresTriggers implements TriggerDialect {
    private static final String NOW = "clock_timestamp() AT TIME ZONE 'UTC'";

    @Override
    public boolean isTested() {
        return true;
    }

    @Override
    public List<String> createLog(LogTable log) {
        return TriggerDialect.copyingTypes(log, "", "GENERATED ALWAYS AS IDENTITY", "TIMESTAMP");
    }

    /** With its owner's rights, so that the application needs none on the log; and always, so that a replica's changes count. */
    @Override
    public List<String> createTriggers(LogTable log) {
        String function = log.inSchema(log.name()) + "()";
        String quote = "$" + log.name() + "$";
        List<String> names = triggerNames(log).stream().map(log::quoted).toList();
        return List.of(
                "CREATE FUNCTION " + function
                        + " RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS "
                        + quote + "\nBEGIN\n"
                        + "  IF TG_OP = 'TRUNCATE' THEN\n    UPDATE " + log.position()
                        + " SET INSTALLATION = INSTALLATION + 1;\n"
                        + "  ELSIF TG_OP = 'INSERT' THEN\n    " + log.insert("NEW.", 'I', NOW)
                        + "\n  ELSIF TG_OP = 'DELETE' THEN\n    " + log.insert("OLD.", 'D', NOW)
                        + "\n  ELS" + log.onUpdate("OLD.", "NEW.", NOW) + "\n  RETURN NULL;\nEND " + quote,
                "CREATE TRIGGER " + names.get(0) + " AFTER INSERT OR UPDATE OR DELETE ON " + log.table()
                        + " FOR EACH ROW EXECUTE FUNCTION " + function,
                "CREATE TRIGGER " + names.get(1) + " AFTER TRUNCATE ON " + log.table()
                        + " FOR EACH STATEMENT EXECUTE FUNCTION " + function,
                "ALTER TABLE " + log.table() + " ENABLE ALWAYS TRIGGER " + names.get(0) + ", ENABLE ALWAYS TRIGGER "
                        + names.get(1));
    }

    /** A partition has a copy of its table's trigger, which can be disabled by itself. */
    @Override
    public String firingTriggers() {
        return "SELECT tgname FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid JOIN pg_namespace n ON n.oid = relnamespace WHERE nspname = ? GROUP BY tgname HAVING bool_and(tgenabled IN ('O', 'A'))";
    }

    @Override
    public List<String> triggerNames(LogTable log) {
        return List.of(log.triggerName("ROW"), log.triggerName("TRUNCATE"));
    }

    @Override
    public List<String> dropTriggers(LogTable log) {
        return List.of("DROP FUNCTION IF EXISTS " + log.inSchema(log.name()) + "() CASCADE");
    }

    @Override
    public List<String> beforeDdl() {
        return List.of("SET LOCAL lock_timeout = '10s'");
    }
}
