package org.spile.jdbc;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;

/** SQL Server 2016 and later. */
final class SqlServerDialect extends UntestedDialect {
    private static final int LOGIN_FAILED = 18_456;

    @Override
    boolean isLoginRefused(SQLException failure) {
        return failure.getErrorCode() == LOGIN_FAILED;
    }

    /** It needs an ORDER BY, so a plain limit is left to the driver. */
    @Override
    Optional<String> page(long offset, int rows) {
        return offset == 0 ? Optional.empty() : offsetAndFetch(offset, rows);
    }

    @Override
    String countAll() {
        return "COUNT_BIG(*)";
    }

    @Override
    String bytes(String text) {
        return "CAST(DATALENGTH(" + text + ") AS BIGINT)";
    }

    /** A bracket opens a set of characters. */
    @Override
    String likePattern(String standard) {
        return standard.replace("[", "#[");
    }

    /** A statement takes 2,100 parameters, and a selection may have many more values. */
    @Override
    Optional<Sql.Quoter> literals(int values) {
        Sql.Quoter quoter = value -> value instanceof Number
                ? Values.text(value)
                : value instanceof byte[]
                        ? "0x" + Values.text(value)
                        : "N'" + Values.text(value).replace("'", "''") + "'";
        return values > 2000 ? Optional.of(quoter) : Optional.empty();
    }

    @Override
    public List<String> createLog(LogTable log) {
        return TriggerDialect.spellingTypes(
                log,
                "CREATE TABLE",
                "IDENTITY",
                "DATETIME2(6)",
                bigint(),
                type -> type.shape() == Shape.TIMESTAMP ? "DATETIME2" : keyType(type, "NVARCHAR", "VARBINARY"));
    }

    /** It fires once for a statement, so a changed key looks like a delete and an insert. */
    @Override
    public List<String> createTriggers(LogTable log) {
        String tail = ", SYSUTCDATETIME(), 0 FROM ";
        return List.of("CREATE TRIGGER " + log.inSchema(triggerNames(log).get(0)) + " ON " + log.table()
                + " AFTER INSERT, UPDATE, DELETE AS\nBEGIN\n  SET NOCOUNT ON;\n  "
                + log.insertInto() + " SELECT " + log.columns("d.")
                + ", CASE WHEN EXISTS (SELECT 1 FROM inserted) THEN 'K' ELSE 'D' END" + tail
                + "deleted d WHERE NOT EXISTS (SELECT 1 FROM inserted i WHERE " + log.sameKey("i.", "d.") + ");\n  "
                + log.insertInto() + " SELECT " + log.columns("i.")
                + ", CASE WHEN EXISTS (SELECT 1 FROM deleted d WHERE " + log.sameKey("i.", "d.")
                + ") THEN 'U' ELSE 'I' END" + tail + "inserted i;\nEND");
    }

    @Override
    public String firingTriggers() {
        return "SELECT name FROM sys.triggers WHERE OBJECT_SCHEMA_NAME(parent_id) = ? AND is_disabled = 0";
    }

    @Override
    public List<String> triggerNames(LogTable log) {
        return List.of(log.triggerName("ROW"));
    }

    @Override
    public String terminator() {
        return "\nGO\n";
    }
}
