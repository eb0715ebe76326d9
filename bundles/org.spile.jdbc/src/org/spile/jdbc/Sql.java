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
    private final String quote;

    Sql(String quote) {
        this.quote = quote;
    }

    Sql add(String keywords) {
        text.append(keywords);
        return this;
    }

    Sql add(Sql other) {
        values.addAll(other.values);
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
