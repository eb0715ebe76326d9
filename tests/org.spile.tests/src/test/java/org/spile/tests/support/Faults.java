package org.spile.tests.support;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.spile.api.Cancellation;
import org.spile.api.Context;
import org.spile.api.Endpoint;
import org.spile.api.Registry;
import org.spile.api.Secrets;
import org.spile.api.storage.Storage;
import org.spile.api.storage.TableSpec;
import org.spile.cli.Main;
import org.spile.cli.Terminal;
import org.spile.files.FileOptions;
import org.spile.files.FileStore;
import org.spile.files.FileTarget;
import org.spile.hadoop.HadoopOptions;

/**
 * The real storages, with a hook before each step that changes something: a file operation or a stream's close.
 * As a program, it is Spile dying at the step that {@code die.at} numbers.
 */
public final class Faults {
    public static final int KILLED = 137;

    /** May throw, or never return. */
    public interface Hook {
        void before(String step) throws Exception;

        /** Whether the next step, if it is a move, is to copy its file before {@link #before}. */
        default boolean copiesFirst() {
            return false;
        }
    }

    private static final Set<String> CHANGES = Set.of("create", "move", "delete", "deleteTree");

    private Faults() {}

    public static void main(String[] args) {
        var steps = new AtomicInteger();
        Registry registry = registry(step -> {
            if (steps.incrementAndGet() == Integer.getInteger("die.at")) {
                Runtime.getRuntime().halt(KILLED);
            }
        });
        var out = new PrintWriter(System.out);
        System.exit(Main.run(new Terminal(out, out, false), registry, Secrets.ofUser(), new Cancellation(), args));
    }

    /**
     * Runs Z as if its process died at this step: from then on nothing reaches the storage. That spares starting one.
     *
     * @param halfway whether a move that it dies at has copied its file already
     */
    public static int runCutOffAt(Project project, int step, boolean halfway) {
        var steps = new AtomicInteger();
        Registry registry = registry(new Hook() {
            @Override
            public void before(String name) throws IOException {
                if (steps.incrementAndGet() >= step) {
                    throw new IOException("dead");
                }
            }

            @Override
            public boolean copiesFirst() {
                return halfway && steps.get() + 1 == step;
            }
        });
        int exitCode = project.run(registry, new Cancellation(), "run Z").exitCode();
        return steps.get() >= step ? KILLED : exitCode;
    }

    public static Registry registry(Hook hook) {
        return new Registry(kind -> ServiceLoader.load(kind).stream()
                .map(provider -> provider.get() instanceof Storage storage ? faulty(storage, hook) : provider.get())
                .toList());
    }

    private static Storage faulty(Storage storage, Hook hook) {
        return proxy(Storage.class, (method, args) -> {
            if (!method.getName().equals("open") || !storage.isBinary()) {
                return method.invoke(storage, args);
            }
            var endpoint = (Endpoint) args[0];
            var table = (TableSpec) args[1];
            var context = (Context) args[2];
            return new FileTarget(
                    faulty(HadoopOptions.store(endpoint, context), hook),
                    table,
                    FileOptions.format(table.options(), context.registry()),
                    FileTarget.Metastore.NONE,
                    context.cancellation());
        });
    }

    private static FileStore faulty(FileStore store, Hook hook) {
        return proxy(FileStore.class, (method, args) -> {
            if (method.getName().equals("move") && hook.copiesFirst()) {
                try (InputStream in = store.content((String) args[0]).openAt(0);
                        OutputStream out = store.create((String) args[1])) {
                    in.transferTo(out);
                }
            }
            if (CHANGES.contains(method.getName())) {
                hook.before(method.getName() + " " + args[args.length - 1]);
            }
            Object result = method.invoke(store, args);
            return result instanceof OutputStream stream && args[0].toString().contains("/staging/")
                    ? faulty(stream, "close " + args[0], hook)
                    : result;
        });
    }

    private static OutputStream faulty(OutputStream stream, String step, Hook hook) {
        return new BufferedOutputStream(stream) {
            @Override
            public void close() throws IOException {
                try (stream) {
                    hook.before(step);
                    flush();
                } catch (Exception e) {
                    throw new IOException(e.getMessage(), e);
                }
            }
        };
    }

    private interface Handler {
        Object handle(java.lang.reflect.Method method, Object[] args) throws Exception;
    }

    private static <T> T proxy(Class<T> type, Handler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
            try {
                return handler.handle(method, args);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }));
    }
}
