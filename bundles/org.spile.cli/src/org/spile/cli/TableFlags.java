package org.spile.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.StringEscapeUtils;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.storage.TableSpec;
import org.spile.engine.Definitions;
import org.spile.engine.Engine;
import org.spile.engine.edit.Features;
import org.spile.engine.edit.Mappings;
import org.spile.engine.edit.MeaningfulValues;
import org.spile.engine.edit.Tables;
import org.spile.model.PackagedDef;
import org.spile.model.TableDef;
import picocli.CommandLine.Option;

/** The command line's short forms of a table's features. */
final class TableFlags {
    private final Map<String, String> features = new LinkedHashMap<>();

    @Option(
            names = "--partition",
            paramLabel = "FIELD",
            description = "Partition by these fields instead of GLREQUEST.")
    private List<String> partitions = new ArrayList<>();

    @Option(names = "--meaningful-fields", description = "Name fields by their labels: COMPANY_CODE for BUKRS.")
    private boolean meaningfulFields;

    @Option(
            names = "--meaningful-values",
            description = "Replace codes by their texts. A key field gains a text field instead.")
    private boolean meaningfulValues;

    @Option(
            names = "--container",
            paramLabel = "PATH",
            description = "A folder in the storage. Default: the source's ID.")
    void container(String path) {
        features.put("container", path);
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "csv (the default) or parquet; on Hive, parquet (the default) or text.")
    void format(String format) {
        features.put("format", Names.lower(format));
    }

    @Option(names = "--delimiter", paramLabel = "C", description = "Default: a comma. Write \\t for a tab.")
    void delimiter(String delimiter) {
        boolean control = delimiter.length() == 1 && delimiter.charAt(0) < ' ';
        features.put("delimiter", control ? StringEscapeUtils.escapeJava(delimiter) : delimiter);
    }

    @Option(names = "--quote", description = "Quote all values.")
    void quote(boolean on) {
        features.put("quote", String.valueOf(on));
    }

    @Option(names = "--escape", description = "Turn line breaks, tabs and the like into spaces.")
    void escape(boolean on) {
        features.put("escape", String.valueOf(on));
    }

    @Option(names = "--header", description = "Start each file with the fields' names.")
    void header(boolean on) {
        features.put("header", String.valueOf(on));
    }

    @Option(names = "--one-file", description = "Exactly one file for each request.")
    void oneFile(boolean on) {
        features.put("one-file", String.valueOf(on));
    }

    @Option(
            names = "--gzip",
            arity = "0..1",
            fallbackValue = "5",
            paramLabel = "LEVEL",
            description = "Compress, at level 5 unless another is given.")
    void gzip(int level) {
        features.put("gzip", "true");
        features.put("gzip-level", String.valueOf(level));
    }

    @Option(names = "--keep-requests", description = "Add each full load to the earlier ones.")
    void keepRequests(boolean on) {
        features.put("keep-requests", String.valueOf(on));
    }

    @Option(names = "--enable-update", description = "Keep one current row for each key.")
    void enableUpdate(boolean on) {
        features.put("enable-update", String.valueOf(on));
    }

    @Option(names = "--deletion-flag", description = "Add the field GLDELFLAG.")
    void deletionFlag(boolean on) {
        features.put("deletion-flag", String.valueOf(on));
    }

    boolean isEmpty() {
        return features.isEmpty() && partitions.isEmpty() && !meaningfulFields && !meaningfulValues;
    }

    static void useMeaningfulValues(Action command, PackagedDef owner, Optional<ObjectRef> origin) {
        ObjectRef from = origin.orElseThrow(() -> SpileException.usage(
                "--meaningful-values needs the dictionary of a source. Give --import SOURCE:OBJECT."));
        MeaningfulValues found =
                MeaningfulValues.find(command.engine(), from.source(), from.object(), command.cancellation());
        found.warnings().forEach(command.terminal()::warn);
        found.applyTo(owner);
    }

    /** @param origin the source object that the fields come from */
    void applyTo(Action command, PackagedDef owner, Optional<ObjectRef> origin) {
        Engine engine = command.engine();
        var editor = new Features(engine, owner);
        if (meaningfulFields) {
            Tables.nameByLabels(owner);
        }
        if (meaningfulValues) {
            useMeaningfulValues(command, owner, origin);
        }
        features.forEach(editor::set);
        if (!partitions.isEmpty()) {
            editor.set(TableSpec.REQUEST + ".partition", "false");
            partitions.forEach(field -> editor.set(Mappings.targetOf(owner, field) + ".partition", "true"));
        }
        TableDef table = engine.tableOf(owner);
        List<org.spile.api.Option> declared = engine.tableOptions(table);
        for (org.spile.api.Option option : declared) {
            if (features.containsKey(option.key())
                    && !option.isVisible(Definitions.options(table.getOptions()), declared)) {
                throw SpileException.usage(
                        "--" + option.key() + " has no effect without " + option.visibleWhen() + ". Leave it out.");
            }
        }
    }
}
