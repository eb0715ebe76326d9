package org.spile.api.storage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.spile.api.data.Type;

/**
 * How a table is built, as its target remembers it from the last activation.
 *
 * @param options those whose change would make delivered data unreadable
 */
public record Layout(Map<String, String> options, List<Field> fields, List<String> partitioning, boolean updating) {
    public record Field(String name, String type, boolean key) {}

    public static Layout of(TableSpec table, List<String> partitioning, Map<String, String> options) {
        List<Field> fields = table.columns().stream()
                .map(column -> new Field(column.name(), column.type().toString(), column.key()))
                .toList();
        return new Layout(new TreeMap<>(options), fields, partitioning, table.isUpdating());
    }

    public Optional<Type> typeOf(String field) {
        return fields.stream()
                .filter(each -> each.name().equals(field))
                .findFirst()
                .map(found -> Type.parse(found.type()));
    }

    /**
     * Why data that was written by the earlier layout could not stay; empty if it can.
     *
     * @param positional whether readers find fields by their position
     */
    public List<String> lossesSince(Layout earlier, boolean positional) {
        List<String> losses = new ArrayList<>();
        for (Field old : earlier.fields) {
            Optional<Type> type = typeOf(old.name());
            if (type.isEmpty()) {
                losses.add("field " + old.name() + " is gone");
            } else if (!type.get().widens(Type.parse(old.type()))) {
                losses.add("field " + old.name() + " changes from " + old.type() + " to " + type.get());
            }
        }
        if (!partitioning.equals(earlier.partitioning)) {
            losses.add("the partitioning changes from " + earlier.partitioning + " to " + partitioning);
        }
        if (!options.equals(earlier.options)) {
            losses.add("the files change from " + earlier.options + " to " + options);
        }
        if (updating != earlier.updating) {
            losses.add("Enable update is switched " + (updating ? "on" : "off"));
        } else if (updating && !key().equals(earlier.key())) {
            losses.add("the key changes from " + earlier.key() + " to " + key());
        }
        if (losses.isEmpty() && positional && Collections.indexOfSubList(inFiles(), earlier.inFiles()) != 0) {
            losses.add("fields move, and readers know them by position (new fields can go at the end)");
        }
        return losses;
    }

    private Set<String> key() {
        return fields.stream().filter(Field::key).map(Field::name).collect(Collectors.toCollection(TreeSet::new));
    }

    private List<String> inFiles() {
        return fields.stream()
                .map(Field::name)
                .filter(name -> !partitioning.contains(name))
                .toList();
    }
}
