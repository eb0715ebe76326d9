package org.spile.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** A statement under construction. Names go in quoted and values bound; nothing else comes from a user. */
final class Sql {
    private final StringBuilder text = new StringBuilder();
    private final List<Object> values = new ArrayList<>();
    /** Where each value's question mark is. A quoted name may hold others. */
    private final List<Integer> marks = new ArrayList<>();

    private final String quote;

    /** Spells a value as SQL. */
    interface Quoter {
        String literal(Object value) throws SQLException;
    }

    Sql(String quote) {
        this.quote = quote;
    }

    Sql add(String keywords) {
        text.append(keywords);
        return this;
    }

    Sql add(Sql other) {
        values.addAll(other.values);
        other.marks.forEach(mark -> marks.add(text.length() + mark));
        return add(other.toString());
    }

    Sql name(String name) {
        return add(quote).add(name.replace(quote, quote + quote)).add(quote);
    }

    Sql table(String schema, String name) {
        return schema.isEmpty() ? name(name) : name(schema).add(".").name(name);
    }

    Sql value(Object value) {
        values.add(value);
        marks.add(text.length());
        return add("?");
    }

    <T> Sql each(Collection<T> items, String separator, Consumer<T> writer) {
        String before = "";
        for (T item : items) {
            add(before);
            writer.accept(item);
            before = separator;
        }
        return this;
    }

    int valueCount() {
        return values.size();
    }

    /** For a statement that cannot have parameters. */
    String withLiterals(Quoter quoter) throws SQLException {
        var spelled = new StringBuilder();
        int from = 0;
        for (int i = 0; i < marks.size(); i++) {
            spelled.append(text, from, marks.get(i)).append(quoter.literal(values.get(i)));
            from = marks.get(i) + 1;
        }
        return spelled.append(text, from, text.length()).toString();
    }

    void bind(PreparedStatement statement) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            statement.setObject(i + 1, values.get(i));
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
