package org.spile.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** All contributions. A front end says where to find them; each kind is looked up on first use. */
public final class Registry {
    /** Lists the implementations of a contribution interface. */
    public interface Finder {
        Iterable<?> find(Class<?> kind);
    }

    private final Finder finder;
    private final Map<Class<?>, List<?>> found = new ConcurrentHashMap<>();

    public Registry(Finder finder) {
        this.finder = finder;
    }

    public static Registry onClassPath() {
        return new Registry(kind -> ServiceLoader.load(kind, Registry.class.getClassLoader()));
    }

    public <T extends Contribution> List<T> all(Class<T> kind) {
        List<T> all = new ArrayList<>();
        for (Object each : found.computeIfAbsent(kind, this::find)) {
            all.add(kind.cast(each));
        }
        all.sort(Comparator.comparing(Contribution::id));
        return all;
    }

    public <T extends Contribution> List<String> ids(Class<T> kind) {
        return all(kind).stream().map(Contribution::id).toList();
    }

    public <T extends Contribution> T get(Class<T> kind, String id) {
        return all(kind).stream()
                .filter(each -> each.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> SpileException.invalid("There is no " + noun(kind) + " '" + id + "'. Choose one of: "
                        + String.join(", ", ids(kind)) + "."));
    }

    /** The connector that serves an endpoint's URL and options. */
    public <T extends Connector> T connector(Class<T> kind, Endpoint endpoint) {
        return all(kind).stream()
                .filter(each -> each.accepts(endpoint))
                .findFirst()
                .orElseThrow(() -> SpileException.invalid("Spile has no " + noun(kind) + " for this URL. Write it like "
                        + all(kind).stream()
                                .flatMap(each -> each.exampleUrls().stream())
                                .distinct()
                                .collect(Collectors.joining(" or "))
                        + "."));
    }

    private List<?> find(Class<?> kind) {
        return StreamSupport.stream(finder.find(kind).spliterator(), false).toList();
    }

    private static String noun(Class<?> kind) {
        return kind.getSimpleName().toLowerCase(Locale.ROOT);
    }
}
