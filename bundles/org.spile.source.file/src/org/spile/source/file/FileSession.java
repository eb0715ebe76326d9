package org.spile.source.file;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Endpoint;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BatchReader;
import org.spile.api.data.Column;
import org.spile.api.data.Kind;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.api.source.Split;
import org.spile.sap.AbapGit;

/** The files of a folder as source objects. */
final class FileSession implements SourceSession {
    private static final int DEPTH = 4;

    private record Known(String stamp, FileProfile profile, SourceObject object) {}

    private final Endpoint endpoint;
    private final Path folder;
    private final Cancellation cancellation;
    private final Map<String, Known> known = new HashMap<>();

    FileSession(Endpoint endpoint, Cancellation cancellation) {
        this.endpoint = endpoint;
        this.cancellation = cancellation;
        folder = endpoint.folder();
    }

    @Override
    public String identity() {
        return endpoint.url();
    }

    @Override
    public List<Entry> search(String pattern, int limit) {
        Pattern wanted = Names.search(pattern);
        try (Stream<Path> files =
                Files.find(folder, DEPTH, (file, attributes) -> !attributes.isDirectory() && FileName.isListed(file))) {
            return files.map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> wanted.matcher(name).find())
                    .sorted()
                    .limit(limit)
                    .map(name -> new Entry(name, ""))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw SpileException.noConnection(
                    "Cannot list the files of " + endpoint.label(), e, "Check the folder's permissions.");
        }
    }

    @Override
    public SourceObject describe(String name) {
        FileName file = existing(name);
        return file.isAbapGit() ? AbapGit.table(file.path(), name) : known(file).object();
    }

    @Override
    public boolean hasTypes() {
        return false;
    }

    @Override
    public List<Split> split(Query query, int readers) {
        return List.of(Split.WHOLE);
    }

    @Override
    public BatchReader read(Query query, Split split) {
        FileName name = existing(query.object());
        if (name.isAbapGit()) {
            throw SpileException.invalid(
                    query.object()
                            + " describes a table and holds no rows. Import its fields, and load them from a CSV or xlsx file.");
        }
        Known file = known(name);
        return new FileRows(file.profile(), file.object(), query);
    }

    /** By one field, or by none for a count. */
    @Override
    public BatchReader group(Query query) {
        Column field = query.columns().isEmpty()
                ? describe(query.object()).columns().get(0)
                : describe(query.object()).column(((Input.Field) query.columns().get(0)).name());
        NavigableMap<Object, Long> counts = new TreeMap<>(Values::compare);
        long total = 0;
        try (BatchReader reader =
                read(query.selecting(Input.fields(List.of(field))).first(0))) {
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                total += batch.size();
                for (int row = 0; row < batch.size() && !query.columns().isEmpty(); row++) {
                    Object value = Values.get(batch.column(0), row);
                    if (value != null) {
                        counts.merge(value, 1L, Long::sum);
                    }
                    if (query.limit() > 0 && counts.size() > query.limit()) {
                        counts.pollLastEntry();
                    }
                }
            }
        }
        Batch result = Batch.of(
                query.columns().isEmpty()
                        ? List.of(Type.of(Kind.INT8))
                        : List.of(query.readAs().getOrDefault(field.name(), field.type()), Type.of(Kind.INT8)));
        if (query.columns().isEmpty()) {
            Values.add(result.column(0), total);
        }
        counts.forEach((value, count) -> {
            Values.add(result.column(0), value);
            Values.add(result.column(1), count);
        });
        return BatchReader.of(result);
    }

    @Override
    public void close() {}

    private Known known(FileName file) {
        String stamp =
                file.path().toFile().lastModified() + " " + file.path().toFile().length();
        return known.compute(file.name(), (name, old) -> {
            if (old != null && old.stamp().equals(stamp)) {
                return old;
            }
            var profile = new FileProfile(new TableFile(file, endpoint.options()), endpoint.options(), cancellation);
            return new Known(stamp, profile, new SourceObject(name, "", profile.columns(), "", profile.warnings()));
        });
    }

    private FileName existing(String name) {
        return FileName.find(folder, name).orElseThrow(() -> {
            List<String> names =
                    search("", Integer.MAX_VALUE).stream().map(Entry::name).toList();
            return SpileException.invalid("There is no file " + Values.quote(name) + " in " + folder
                    + ". Check its name." + Names.suggestion(name, names));
        });
    }
}
