package org.spile.sap.bw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.BatchReader;
import org.spile.api.source.ActivationLog;
import org.spile.api.source.Catalog;
import org.spile.api.source.Condition;
import org.spile.api.source.LoadRequests;
import org.spile.api.source.Provider;
import org.spile.api.source.Query;
import org.spile.api.source.Split;
import org.spile.jdbc.Relation;

/** Finds a BW system's objects by name. A system that is no BW has none. */
public final class Warehouse {
    /** Where one kind of object is listed. */
    private record Directory(Provider kind, String table, String key, String texts) {}

    private static final List<Directory> DIRECTORIES = List.of(
            new Directory(Provider.DSO, "RSDODSO", "ODSOBJECT", "RSDODSOT"),
            new Directory(Provider.DSO, "RSOADSO", "ADSONM", "RSOADSOT"),
            new Directory(Provider.CUBE, "RSDCUBE", "INFOCUBE", "RSDCUBET"),
            new Directory(Provider.QUERY, "RSRREPDIR", "COMPID", ""),
            new Directory(Provider.QUERY, "RSZWVIEW", "VIEWID", ""));

    private final Metadata metadata;
    private final Map<String, InfoProvider> providers = new HashMap<>();

    public Warehouse(Metadata metadata) {
        this.metadata = metadata;
    }

    /** The name with its kind's prefix, if BW has such an object. */
    public Optional<String> find(String typed) {
        String name = Names.upper(Provider.bare(typed));
        List<String> found = DIRECTORIES.stream()
                .filter(directory -> Provider.of(typed).orElse(directory.kind()) == directory.kind())
                .filter(directory -> !metadata.optional(
                                directory.table(), Condition.is(directory.key(), name), directory.key())
                        .isEmpty())
                .map(directory -> directory.kind().prefix() + name)
                .distinct()
                .toList();
        if (found.size() > 1) {
            throw SpileException.invalid(name + " names several objects. Write " + String.join(" or ", found) + ".");
        } else if (found.isEmpty() && Provider.of(typed).isPresent()) {
            throw SpileException.invalid(
                    "There is no active " + Provider.of(typed).get().label() + " " + name + " in "
                            + metadata.database().endpoint().label() + ". Check the name.");
        }
        return found.stream().findFirst();
    }

    /** A pattern with a prefix finds only that kind. */
    public List<Catalog.Entry> search(String pattern, int limit) {
        Pattern wanted = Names.search(Provider.bare(pattern));
        return DIRECTORIES.stream()
                .filter(directory -> Provider.of(pattern).orElse(directory.kind()) == directory.kind())
                .flatMap(directory -> {
                    List<String> names = Metadata.column(
                            metadata.optional(directory.table(), Condition.ALWAYS, directory.key()), directory.key());
                    Map<String, String> texts = directory.texts().isEmpty() || names.isEmpty()
                            ? Map.of()
                            : metadata.texts(directory.texts(), directory.key(), Condition.ALWAYS);
                    return names.stream()
                            .sorted()
                            .filter(name -> wanted.matcher(name).find()
                                    || wanted.matcher(texts.getOrDefault(name, ""))
                                            .find())
                            .map(name ->
                                    new Catalog.Entry(directory.kind().prefix() + name, texts.getOrDefault(name, "")));
                })
                .distinct()
                .limit(limit)
                .toList();
    }

    /** @param name of a DSO or cube, with its prefix */
    public Relation relation(String name) {
        return name.endsWith(Requests.SUFFIX)
                ? requestsOf(StringUtils.substringBeforeLast(name, Requests.SUFFIX))
                        .all()
                : provider(name).relation();
    }

    /** Empty for a query that is best left to the database. */
    public Optional<BatchReader> read(Query query, Split split) {
        return query.object().endsWith(Requests.SUFFIX)
                ? provider(StringUtils.substringBeforeLast(query.object(), Requests.SUFFIX))
                        .readRequests(query, split)
                : Optional.empty();
    }

    public ActivationLog activationLog(String name, Consumer<Relation> registry) {
        return provider(name).activationLog(registry).orElseThrow(() -> changed(name, "change log"));
    }

    public LoadRequests requests(String name) {
        return requestsOf(name);
    }

    private Requests requestsOf(String name) {
        return provider(name).requests().orElseThrow(() -> changed(name, "requests to go by"));
    }

    private InfoProvider provider(String typed) {
        return providers.computeIfAbsent(typed, any -> {
            String name = Provider.bare(find(typed).orElse(typed));
            if (Provider.of(typed).equals(Optional.of(Provider.CUBE))) {
                return new Cube(
                        metadata,
                        name,
                        metadata.required("RSDCUBE", Condition.is("INFOCUBE", name), "CUBETYPE", "CUBESUBTYPE?")
                                .get(0));
            }
            return metadata.optional("RSDODSO", Condition.is("ODSOBJECT", name), "ODSOTYPE").stream()
                    .findFirst()
                    .map(header -> Dso.standard(metadata, name, header))
                    .orElseGet(() -> Dso.advanced(
                            metadata,
                            name,
                            metadata.required(
                                            "RSOADSO",
                                            Condition.is("ADSONM", name),
                                            "ACTIVATE_DATA",
                                            "CUBEDELTAONLY?",
                                            "DIRECT_UPDATE?",
                                            "WRITE_CHANGELOG?")
                                    .get(0)));
        });
    }

    private static SpileException changed(String name, String what) {
        return SpileException.invalid(
                name + " has no " + what + ". Refresh its extractor, which chooses the delta type again.");
    }
}
