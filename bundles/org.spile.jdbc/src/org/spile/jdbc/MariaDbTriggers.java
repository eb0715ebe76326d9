package org.spile.jdbc;

import java.util.List;

final class MariaDbTriggers implements TriggerDialect {
    @Override
    public boolean isTested() {
        return true;
    }

    @Override
    public List<String> createLog(LogTable log) {
        return TriggerDialect.copyingTypes(log, " ENGINE = InnoDB", "AUTO_INCREMENT", "DATETIME(6)");
    }

    @Override
    public List<String> createTriggers(LogTable log) {
        return EVENTS.stream()
                .map(event -> "CREATE TRIGGER " + log.inSchema(log.triggerName(event)) + " AFTER " + event + " ON "
                        + log.table() + " FOR EACH ROW\nBEGIN\n  " + log.body(event, "OLD.", "NEW.", "UTC_TIMESTAMP(6)")
                        + "\nEND")
                .toList();
    }

    @Override
    public String firingTriggers() {
        return "SELECT trigger_name FROM information_schema.triggers WHERE trigger_schema = ?";
    }

    @Override
    public List<String> beforeDdl() {
        return List.of("SET SESSION lock_wait_timeout = 10");
    }
}
