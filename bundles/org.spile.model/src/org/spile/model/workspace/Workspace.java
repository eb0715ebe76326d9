package org.spile.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Values;
import org.spile.model.Definition;

/**
 * A folder of definitions. Any thread may use it, and it notices what other programs do to the files. What it
 * hands out is shared: change only a {@link #copy}.
 */
public final class Workspace {
    /** What users call the environment that overrides nothing. */
    public static final String DEFAULT_ENVIRONMENT = "default";

    private static final String ENVIRONMENTS = "environments";
    private static final String SUFFIX = ".xml";

    private record Loaded(String stamp, Definition definition) {}

    private final Path root;
    private final String environment;
    private final Map<Key, Loaded> cache = new ConcurrentHashMap<>();

    public Workspace(Path root) {
        this(root, "");
    }

    private Workspace(Path root, String environment) {
        this.root = root.toAbsolutePath().normalize();
        this.environment = environment;
    }

    /** The same folder with an environment's own sources, storages and local state. */
    public Workspace in(String name) {
        if (name.isEmpty() || name.equalsIgnoreCase(DEFAULT_ENVIRONMENT)) {
            return environment.isEmpty() ? this : new Workspace(root);
        }
        String known = environments().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> SpileException.usage("There is no environment " + Values.quote(name) + " in " + root
                        + ". Add it with 'spile env add'." + Names.suggestion(name, environments())));
        return known.equals(environment) ? this : new Workspace(root, known);
    }

    /** Empty for the default. */
    public String environment() {
        return environment;
    }

    public List<String> environments() {
        return entries(root.resolve(ENVIRONMENTS)).stream()
                .filter(name -> name.matches(Key.NAME_PATTERN)
                        && Files.isDirectory(root.resolve(ENVIRONMENTS).resolve(name)))
                .toList();
    }

    /** Git keeps no empty folder. */
    public void addEnvironment(String name) {
        write(root.resolve(ENVIRONMENTS).resolve(name).resolve(".gitkeep"), new byte[0]);
    }

    /** This one. */
    public void removeEnvironment() {
        try {
            FileUtils.deleteDirectory(overrides().toFile());
            FileUtils.deleteDirectory(local("").toFile());
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot remove the environment " + environment, e, "Check the folder's permissions.");
        }
    }

    public boolean isOverridden(Key key) {
        return isOverridable(key.kind()) && Files.exists(file(overrides(), key));
    }

    /** Whether saving such an object changes it for this environment only. */
    public boolean isOverridable(ObjectKind kind) {
        return !environment.isEmpty() && (kind == ObjectKind.SOURCE || kind == ObjectKind.STORAGE);
    }

    public Path root() {
        return root;
    }

    public boolean exists() {
        return Stream.of(ObjectKind.values()).anyMatch(kind -> Files.isDirectory(root.resolve(kind.folder())));
    }

    /** A place in the folder for what belongs to this copy of the workspace, and to this environment, only. */
    public Path local(String name) {
        Path state = root.resolve(".spile");
        return (environment.isEmpty() ? state : state.resolve(ENVIRONMENTS).resolve(environment)).resolve(name);
    }

    /** As {@link #local}, once the folder is there and git knows to ignore it. */
    public Path prepareLocal(String name) {
        if (!Files.exists(local(".gitignore"))) {
            write(local(".gitignore"), "*\n".getBytes(UTF_8));
        }
        return local(name);
    }

    public List<Key> keys(ObjectKind kind) {
        if (kind == ObjectKind.VARIANT) {
            return entries(root.resolve(kind.folder())).stream()
                    .flatMap(extractor -> variantKeys(extractor).stream())
                    .toList();
        }
        Set<String> names = new LinkedHashSet<>(namesIn(root.resolve(kind.folder())));
        if (isOverridable(kind)) {
            names.addAll(namesIn(overrides().resolve(kind.folder())));
        }
        return names.stream().map(name -> new Key(kind, name)).toList();
    }

    public List<Key> allKeys() {
        return Stream.of(ObjectKind.values())
                .flatMap(kind -> keys(kind).stream())
                .toList();
    }

    public List<String> names(ObjectKind kind) {
        return keys(kind).stream().map(Key::name).toList();
    }

    public List<Key> variantKeys(String extractor) {
        return namesIn(root.resolve(ObjectKind.VARIANT.folder()).resolve(extractor)).stream()
                .map(name -> new Key(ObjectKind.VARIANT, extractor + "/" + name))
                .toList();
    }

    /** In any letter case. */
    public Optional<Key> find(ObjectKind kind, String name) {
        var exact = new Key(kind, name);
        if (cache.containsKey(exact) && Files.exists(file(exact))) {
            return Optional.of(exact);
        }
        return keys(kind).stream()
                .filter(key -> key.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public <T extends Definition> T get(Class<T> type, String name) {
        ObjectKind kind = ObjectKind.of(type);
        return type.cast(load(find(kind, name)
                .orElseThrow(() -> SpileException.invalid("There is no " + kind.noun() + " " + name + " in " + root
                        + ". 'spile list' shows what there is." + Names.suggestion(name, names(kind))))));
    }

    public Definition load(Key key) {
        String stamp = stamp(key);
        @Nullable Loaded known = cache.get(key);
        if (known != null && known.stamp().equals(stamp)) {
            return known.definition();
        }
        Definition definition = DefinitionXml.read(file(key), key);
        cache.put(key, new Loaded(stamp, definition));
        return definition;
    }

    /** Skips damaged files, which {@link #load} reports one by one. */
    public <T extends Definition> List<T> readable(Class<T> type) {
        List<T> definitions = new ArrayList<>();
        keys(ObjectKind.of(type)).forEach(key -> tryLoad(key).map(type::cast).ifPresent(definitions::add));
        return definitions;
    }

    public Optional<Definition> tryLoad(Key key) {
        try {
            return Optional.of(load(key));
        } catch (SpileException damaged) {
            return Optional.empty();
        }
    }

    public static <T extends Definition> T copy(T definition) {
        return EcoreUtil.copy(definition);
    }

    public void save(Definition definition) {
        Key key = Key.of(definition);
        requireKnownFormat(key);
        write(file(isOverridable(key.kind()) ? overrides() : root, key), DefinitionXml.write(definition));
    }

    /** Throws if the object's file is from a newer Spile. A damaged one may be replaced or deleted. */
    public void requireKnownFormat(Key key) {
        try {
            load(key);
        } catch (SpileException unreadable) {
            if (unreadable instanceof DefinitionXml.NewerFormat) {
                throw unreadable;
            }
        }
    }

    public void delete(Key key) {
        requireKnownFormat(key);
        try {
            Files.deleteIfExists(file(key));
        } catch (IOException e) {
            throw SpileException.failed("Cannot delete " + key, e, "Check the folder's permissions.");
        }
    }

    /** Changes whenever the object's file does; empty if there is none. */
    public String stamp(Key key) {
        return stamp(file(key));
    }

    public static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.size() + " "
                    + attributes.fileKey();
        } catch (IOException gone) {
            return "";
        }
    }

    public Path file(Key key) {
        return file(isOverridden(key) ? overrides() : root, key);
    }

    private Path overrides() {
        return root.resolve(ENVIRONMENTS).resolve(environment);
    }

    private static Path file(Path base, Key key) {
        Path folder = base.resolve(key.kind().folder());
        for (String part : key.name().split("/", key.kind() == ObjectKind.VARIANT ? 2 : 1)) {
            Key.problemWith(part).ifPresent(problem -> {
                var stray = new File(folder.toFile(), key.name() + SUFFIX);
                throw SpileException.invalid(
                        stray.isFile() ? "Remove or rename the file " + stray + ": " + problem : problem);
            });
        }
        return folder.resolve(key.name() + SUFFIX);
    }

    /** Beside the file and then renamed, so that no crash and no reader meets half of it. */
    public static void write(Path file, byte[] content) {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(file.getParent());
            try {
                Files.write(draft, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw SpileException.failed(
                    "Cannot write " + file, e, "Check that the folder is writable and the disk not full.");
        }
    }

    private static List<String> namesIn(Path folder) {
        return entries(folder).stream()
                .filter(name -> name.endsWith(SUFFIX) && !name.startsWith("."))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private static List<String> entries(Path folder) {
        String[] names = folder.toFile().list();
        return names == null ? List.of() : Stream.of(names).sorted().toList();
    }
}
