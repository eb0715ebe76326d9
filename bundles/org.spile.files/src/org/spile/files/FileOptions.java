package org.spile.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.Registry;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.api.storage.Format;
import org.spile.api.storage.TableSpec;

/** The options of a table that is stored as files. Formats add their own. */
public final class FileOptions {
    private static final String SEGMENT = "(?!(\\.{1,2}|_spile)(/|$))[^/\\\\:\\p{Cntrl}]{1,200}";

    public static final Option CONTAINER = Option.text("container", "Container")
            .matching("/?" + SEGMENT + "(/" + SEGMENT + "){0,30}/?")
            .help("A folder inside the storage, such as fi/items, without backslashes, colons or '..'");
    public static final Option ONE_FILE = Option.flag("one-file", "One file per extraction");

    private static final Option FORMAT = Option.text("format", "Format").byDefault("csv");

    private FileOptions() {}

    public static List<Option> all(Registry registry) {
        List<Option> options = new ArrayList<>();
        options.add(CONTAINER);
        options.add(Option.choice(FORMAT.key(), FORMAT.label(), registry.ids(Format.class))
                .byDefault(FORMAT.defaultValue()));
        for (Format format : registry.all(Format.class)) {
            format.options()
                    .forEach(option -> options.add(
                            option.visibleWhen().isEmpty() ? option.onlyWith(FORMAT.key(), format.id()) : option));
        }
        options.add(ONE_FILE);
        return options;
    }

    public static Format format(Options options, Registry registry) {
        return registry.get(Format.class, options.text(FORMAT));
    }

    public static Map<String, String> problems(TableSpec table) {
        Map<String, String> problems = new LinkedHashMap<>();
        if (table.options().text(CONTAINER).isEmpty()) {
            problems.put(CONTAINER.key(), "Container is required. " + CONTAINER.help() + ".");
        }
        if (table.options().flag(ONE_FILE)) {
            if (Boolean.parseBoolean(table.options().text("gzip"))) {
                problems.put(ONE_FILE.key(), "Gzip and one file per extraction exclude each other. Switch one off.");
            } else if (table.partitioning().stream().anyMatch(field -> !field.equals(TableSpec.REQUEST))) {
                problems.put(
                        ONE_FILE.key(),
                        "One file per extraction cannot be spread over partitions. Partition by GLREQUEST only.");
            }
        }
        if (table.isUpdating() && Boolean.parseBoolean(table.options().text("escape"))) {
            problems.put(
                    "escape",
                    "Extended escaping could make two keys alike, and Enable update compares them exactly. Switch one off.");
        }
        if (table.partitioning().size() == table.columns().size()) {
            problems.put("", "Every field is a partition, which leaves nothing for the files. Untick one.");
        }
        return problems;
    }

    static String container(Options options) {
        String container = options.text(CONTAINER);
        if (!container.matches(CONTAINER.pattern())) {
            throw SpileException.invalid(
                    "Container " + Values.quote(container) + " cannot be used. " + CONTAINER.help() + ".");
        }
        return container.replaceAll("^/|/$", "");
    }
}
