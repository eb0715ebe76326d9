package org.spile.jdbc;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** H2's triggers are Java. This one is source code, which whatever process changes the table compiles, with nothing of Spile's. */
final class H2Triggers implements TriggerDialect {
    /** A proxy, since the compiler may not see H2's classes. A column's place is looked up on first use: ALTER TABLE moves it, and makes a new trigger. */
    private static final String SOURCE = """
            Object create() throws Exception {
              Class<?> caller = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
              Class<?> type = caller.getClassLoader().loadClass("org.h2.api.Trigger");
              List<String> columns = new java.util.concurrent.CopyOnWriteArrayList<>();
              return java.lang.reflect.Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
                if (!method.getName().equals("fire")) return null;
                Connection connection = (Connection) args[0];
                if (columns.isEmpty()) try (PreparedStatement none = connection.prepareStatement("%s")) {
                  List<String> names = new ArrayList<>();
                  for (int i = 1; i <= none.getMetaData().getColumnCount(); i++) names.add(none.getMetaData().getColumnName(i));
                  columns.addAll(names);
                }
                Object[][] rows = new Object[2][];
                for (int i = 0; i < 2; i++) {
                  Object[] row = (Object[]) args[i + 1];
                  if (row != null) rows[i] = List.of(%s).stream().map(name -> row[columns.indexOf(name)]).toArray();
                }
                boolean both = rows[0] != null && rows[1] != null;
                boolean same = both && Arrays.deepEquals(Arrays.copyOf(rows[0], %3$s), Arrays.copyOf(rows[1], %3$s));
                for (int i = same ? 1 : 0; i < 2; i++) if (rows[i] != null) try (PreparedStatement log = connection.prepareStatement("%4$s")) {
                  for (int j = 0; j < rows[i].length; j++) log.setObject(j + 1, rows[i][j]);
                  log.setString(rows[i].length + 1, same ? "U" : i == 1 ? "I" : both ? "K" : "D");
                  log.setObject(rows[i].length + 2, java.time.LocalDateTime.now(java.time.ZoneOffset.UTC));
                  log.execute();
                }
                return null;
              });
            }""";

    @Override
    public boolean isTested() {
        return true;
    }

    @Override
    public List<String> createLog(LogTable log) {
        return TriggerDialect.copyingTypes(log, "", "GENERATED ALWAYS AS IDENTITY", "TIMESTAMP(6)");
    }

    @Override
    public List<String> createTriggers(LogTable log) {
        String source = String.format(
                Locale.ROOT,
                SOURCE,
                escaped("SELECT * FROM " + log.table()),
                log.fields().stream()
                        .map(field -> '"' + escaped(field.sqlName()) + '"')
                        .collect(Collectors.joining(", ")),
                log.key().size(),
                escaped(log.insertInto() + " VALUES ("
                        + "?, ".repeat(log.fields().size() + 2) + "0)"));
        return List.of("CREATE TRIGGER " + log.inSchema(triggerNames(log).get(0)) + " AFTER INSERT, UPDATE, DELETE ON "
                + log.table() + " FOR EACH ROW AS '" + source.replace("'", "''") + "'");
    }

    @Override
    public String firingTriggers() {
        return "SELECT DISTINCT TRIGGER_NAME FROM INFORMATION_SCHEMA.TRIGGERS WHERE TRIGGER_SCHEMA = ?";
    }

    @Override
    public List<String> triggerNames(LogTable log) {
        return List.of(log.triggerName("ROW"));
    }

    /** H2 splits a trigger's source at the word @CODE. */
    private static String escaped(String text) {
        return StringEscapeUtils.escapeJava(text).replace("@", "\\100");
    }
}
