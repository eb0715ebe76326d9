package org.spile.jdbc;

import java.util.Optional;

/** Of a database that Spile's tests cannot run. Its triggers are for an administrator to read and install. */
abstract class UntestedDialect extends Dialect implements TriggerDialect {
    @Override
    Optional<String> page(long offset, int rows) {
        return offsetAndFetch(offset, rows);
    }

    @Override
    final Optional<TriggerDialect> triggers() {
        return Optional.of(this);
    }

    @Override
    public final boolean isTested() {
        return false;
    }
}
