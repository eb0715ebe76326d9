package org.spile.ui.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.spile.api.Finding;
import org.spile.engine.Engine;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.ui.editor.Editors;

/** The open workspace as the window sees it. Apart from {@link #engine}, it belongs to the UI thread. */
public final class Desk implements AutoCloseable {
    private static volatile @Nullable Desk current;

    private final Display display;
    private volatile Engine engine;
    private volatile Watcher watcher;
    private final List<Runnable> listeners = new ArrayList<>();
    /** What a Check found, or an open editor does; it stands in for the findings of the saved file. */
    private final Map<Key, List<Finding>> fresher = new HashMap<>();

    private Snapshot snapshot = Snapshot.LOADING;
    private Optional<Key> toReveal = Optional.empty();

    private Desk(Engine engine, Display display) {
        this.engine = engine;
        this.display = display;
        watcher = watch(engine);
    }

    /** To the same workspace in another environment. */
    public static void switchTo(Engine other) {
        Desk desk = get();
        desk.watcher.stop();
        desk.engine = other;
        desk.fresher.clear();
        desk.watcher = desk.watch(other);
        desk.watcher.start();
        desk.fire();
    }

    public static Desk open(Engine engine, Display display) {
        var desk = new Desk(engine, display);
        current = desk;
        desk.watcher.start();
        return desk;
    }

    public static Engine engine() {
        return get().engine;
    }

    public static Snapshot snapshot() {
        return get().snapshot;
    }

    /** Looks at the files now, without waiting for the next round. */
    public static void refresh() {
        get().watcher.wake();
    }

    /** Calls the listener now, and after every change until the widget is disposed. */
    public static void follow(Widget owner, Runnable listener) {
        List<Runnable> listeners = get().listeners;
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
        listener.run();
    }

    public static List<Finding> findings(Key key) {
        return get().fresher
                .getOrDefault(
                        key, snapshot().find(key).map(Snapshot.Entry::findings).orElse(List.of()));
    }

    /** Those of the workspace, and new ones in editors. */
    public static Stream<Key> keys() {
        return Stream.concat(snapshot().entries().keySet().stream(), get().fresher.keySet().stream())
                .distinct();
    }

    /** Holds until the object's file changes, or until the next report. */
    public static void report(Key key, List<Finding> findings) {
        if (!findings.equals(get().fresher.put(key, findings))) {
            get().fire();
        }
    }

    public static void forgetReport(Key key) {
        if (get().fresher.remove(key) != null) {
            get().fire();
        }
    }

    /** Has its tree select an object, as soon as that is there. */
    public static void reveal(Key key) {
        get().toReveal = Optional.of(key);
        get().fire();
        refresh();
    }

    /** True once for each {@link #reveal}. */
    public static boolean isToBeRevealed(Key key) {
        boolean wanted = get().toReveal.filter(key::equals).isPresent();
        if (wanted) {
            get().toReveal = Optional.empty();
        }
        return wanted;
    }

    /** With each package's tables and then its extractors in its place. */
    public static List<Key> unpacked(List<Key> keys) {
        return keys.stream()
                .flatMap(key -> key.kind() != ObjectKind.PACKAGE
                        ? Stream.of(key)
                        : snapshot().entries().values().stream()
                                .filter(entry -> entry.packageName().equalsIgnoreCase(key.name()))
                                .map(Snapshot.Entry::key))
                .distinct()
                .toList();
    }

    static Display display() {
        return get().display;
    }

    @Override
    public void close() {
        watcher.stop();
    }

    private Watcher watch(Engine watched) {
        return new Watcher(
                watched,
                next -> Ui.later(() -> {
                    if (watched == engine) {
                        publish(next);
                    }
                }));
    }

    private void publish(Snapshot next) {
        fresher.keySet()
                .removeIf(key -> !next.find(key)
                                .flatMap(Snapshot.Entry::definition)
                                .equals(snapshot.find(key).flatMap(Snapshot.Entry::definition))
                        && !Editors.isOpen(key));
        snapshot = next;
        fire();
    }

    private void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private static Desk get() {
        return Objects.requireNonNull(current);
    }
}
