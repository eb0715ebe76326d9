package org.spile.engine.edit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.Cancellation;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.source.Catalog;
import org.spile.api.source.Provider;
import org.spile.api.source.SourceObject;
import org.spile.api.source.SourceSession;
import org.spile.engine.Engine;
import org.spile.engine.Monitor;
import org.spile.engine.check.Check;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.ObjectKind;

/** Mass creation: an extractor with a table of its own for each of many source objects. */
public final class CreateMany {
    private static final int MOST_OBJECTS = 5000;

    public enum Status {
        CREATED,
        EXISTS,
        FAILED
    }

    /** @param message why it failed, or what is still to be mended in it */
    public record Outcome(String object, String extractor, Status status, String message) {}

    /**
     * @param objects names, and patterns in which {@code *} stands for any run of characters
     * @param setUp gives each new extractor its package and options
     */
    public record Order(
            String source, List<String> objects, String storage, String prefix, Consumer<ExtractorDef> setUp) {}

    private final Engine engine;
    private final Monitor monitor;
    private final Cancellation cancellation;

    public CreateMany(Engine engine, Monitor monitor, Cancellation cancellation) {
        this.engine = engine;
        this.monitor = monitor;
        this.cancellation = cancellation;
    }

    /** Goes on past failures, and leaves alone what an earlier order has made. */
    public List<Outcome> create(Order order) {
        engine.storageKind(order.storage());
        try (SourceSession session = engine.openSource(order.source(), cancellation)) {
            List<String> objects = order.objects().stream()
                    .flatMap(name -> expand(name, session))
                    .distinct()
                    .limit(MOST_OBJECTS + 1)
                    .toList();
            if (objects.size() > MOST_OBJECTS) {
                throw SpileException.usage("These are more than " + Names.count(MOST_OBJECTS, "object")
                        + ". Narrow the pattern, or divide the list.");
            }
            return objects.stream()
                    .map(object -> create(order, object, session))
                    .toList();
        }
    }

    public static String summary(List<Outcome> outcomes) {
        ToLongFunction<Status> count = status ->
                outcomes.stream().filter(outcome -> outcome.status() == status).count();
        return "Created " + Names.count(count.applyAsLong(Status.CREATED), "extractor") + "; "
                + count.applyAsLong(Status.EXISTS) + " existed, " + count.applyAsLong(Status.FAILED) + " failed.";
    }

    /** A pattern that matches nothing stays, to fail by name. */
    private static Stream<String> expand(String pattern, SourceSession session) {
        if (!pattern.contains("*")) {
            return Stream.of(pattern);
        }
        Pattern whole = Pattern.compile(
                Stream.of(pattern.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                Pattern.CASE_INSENSITIVE);
        List<String> names = session.search(pattern, 20 * MOST_OBJECTS).stream()
                .map(Catalog.Entry::name)
                .filter(name -> whole.matcher(name).matches()
                        || whole.matcher(Provider.bare(name)).matches())
                .sorted()
                .toList();
        return names.isEmpty() ? Stream.of(pattern) : names.stream();
    }

    private Outcome create(Order order, String object, SourceSession session) {
        cancellation.check();
        monitor.phase("Creating an extractor for " + object);
        String name = order.prefix() + Names.upper(FieldNames.legal(Provider.bare(object)));
        try {
            if (object.contains("*")) {
                throw SpileException.invalid("No object's name matches " + object + ". Check the pattern.");
            }
            SourceObject described = session.describe(object);
            boolean exists = engine.workspace()
                    .find(ObjectKind.EXTRACTOR, name)
                    .map(key -> engine.extractor(key.name()))
                    .filter(other -> other.getSource().equalsIgnoreCase(order.source())
                            && other.getObject().equals(described.name()))
                    .isPresent();
            if (exists) {
                return new Outcome(object, name, Status.EXISTS, "");
            }
            ExtractorDef extractor =
                    new CreateExtractor(engine).toStorage(name, order.source(), described, order.storage());
            order.setUp().accept(extractor);
            new Check(engine).requireValid(extractor);
            new Store(engine).save(extractor);
            return new Outcome(object, name, Status.CREATED, String.join(" ", described.warnings()));
        } catch (SpileException e) {
            cancellation.check();
            return new Outcome(object, "", Status.FAILED, String.valueOf(e.getMessage()));
        }
    }
}
