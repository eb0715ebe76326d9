package org.spile.ui.core;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.PlatformUI;
import org.spile.api.Cancellation;
import org.spile.api.Finding;
import org.spile.api.SpileException;
import org.spile.engine.Activations;
import org.spile.engine.Engine;
import org.spile.engine.check.Check;
import org.spile.engine.edit.ExtractorType;
import org.spile.engine.journal.Journal;
import org.spile.engine.journal.Request;
import org.spile.model.Definition;
import org.spile.model.ExtractorDef;
import org.spile.model.workspace.Key;
import org.spile.model.workspace.ObjectKind;
import org.spile.model.workspace.Workspace;

/** Notices what the workbench, the command line or git do to the workspace. It polls, which also works on network drives. */
final class Watcher {
    private static final long PAUSE_MILLIS = 700;

    /** So many of each kind fill a tree, and are read while the window opens. The others wait, since both want the same cores. */
    private static final int FIRST_OBJECTS = 40;

    private static final long LONGEST_OPENING_SECONDS = 5;

    /** A write may become visible a little after its time was taken. */
    private static final Duration OVERLAP = Duration.ofSeconds(30);

    private final Engine engine;
    private final Workspace workspace;
    private final Consumer<Snapshot> receiver;
    private final Semaphore wakeUps = new Semaphore(0);
    private final Map<String, Request> requests = new HashMap<>();
    private Map<Key, Snapshot.Entry> entries = Map.of();
    private Map<Key, String> stamps = Map.of();
    private String activationStamp = "unread";
    private List<String> environments = List.of();
    private String journalStamp = "";
    private Instant journalRead = Instant.EPOCH;
    private final boolean opening = !PlatformUI.isWorkbenchRunning();
    private volatile boolean stopped;

    Watcher(Engine engine, Consumer<Snapshot> receiver) {
        this.engine = engine;
        this.receiver = receiver;
        workspace = engine.workspace();
    }

    void start() {
        Cancellation.startDaemon("spile-watcher", this::watch);
    }

    void wake() {
        wakeUps.release();
    }

    void stop() {
        stopped = true;
        wake();
    }

    private void watch() {
        try (var journal = new Journal(workspace)) {
            if (opening) {
                showFirst();
            }
            while (!stopped) {
                if (readDefinitions()) {
                    publish();
                }
                if (readJournal(journal)) {
                    publish();
                }
                wakeUps.tryAcquire(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
                wakeUps.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean readDefinitions() throws InterruptedException {
        var activations = new Activations(engine);
        Map<Key, String> now = new LinkedHashMap<>();
        workspace
                .allKeys()
                .forEach(key ->
                        now.put(key, Engine.attempt(() -> workspace.stamp(key)).orElse("")));
        String activated = activations.stamp();
        List<String> known = environments;
        environments = workspace.environments();
        if (now.equals(stamps) && activated.equals(activationStamp) && known.equals(environments)) {
            return false;
        }
        Set<Key> changed = Stream.concat(now.keySet().stream(), stamps.keySet().stream())
                .filter(key -> !Objects.equals(now.get(key), stamps.get(key)))
                .collect(Collectors.toSet());
        boolean sharedChanged = changed.stream()
                .anyMatch(key -> key.kind() != ObjectKind.EXTRACTOR && key.kind() != ObjectKind.VARIANT);
        Map<Key, Snapshot.Entry> next = new LinkedHashMap<>();
        Instant shown = Instant.now();
        for (Key key : now.keySet()) {
            // A large workspace shows as it is read.
            if (stamps.isEmpty() && shown.plusMillis(PAUSE_MILLIS).isBefore(Instant.now())) {
                entries = new LinkedHashMap<>(entries);
                entries.putAll(next);
                publish();
                shown = Instant.now();
            }
            Key owner = key.kind() == ObjectKind.VARIANT ? key.extractor() : key;
            Snapshot.@Nullable Entry old = entries.get(key);
            next.put(
                    key,
                    old == null || sharedChanged || changed.contains(key) || changed.contains(owner)
                            ? read(key, activations, this::check)
                            : new Snapshot.Entry(
                                    key,
                                    old.definition(),
                                    stateOf(key, activations),
                                    old.type(),
                                    old.findings(),
                                    old.overridden()));
        }
        entries = next;
        stamps = now;
        activationStamp = activated;
        return true;
    }

    private void showFirst() throws InterruptedException {
        List<Key> all = workspace.allKeys();
        List<Key> first = Stream.of(ObjectKind.values())
                .flatMap(kind -> all.stream().filter(key -> key.kind() == kind).limit(FIRST_OBJECTS))
                .toList();
        if (first.size() < all.size()) {
            var activations = new Activations(engine);
            environments = workspace.environments();
            entries = new LinkedHashMap<>();
            first.forEach(key -> entries.put(key, read(key, activations, unchecked -> List.of())));
            publish();
            wakeUps.tryAcquire(LONGEST_OPENING_SECONDS, TimeUnit.SECONDS);
        }
    }

    private List<Finding> check(Definition definition) {
        return new Check(engine).offline(definition).all();
    }

    private Snapshot.Entry read(Key key, Activations activations, Function<Definition, List<Finding>> findings) {
        try {
            Definition definition = workspace.load(key);
            ExtractorType type = definition instanceof ExtractorDef extractor
                    ? ExtractorType.of(engine, extractor)
                    : ExtractorType.BINARY;
            return new Snapshot.Entry(
                    key,
                    Optional.of(definition),
                    stateOf(key, activations),
                    type,
                    findings.apply(definition),
                    workspace.isOverridden(key));
        } catch (RuntimeException e) {
            return new Snapshot.Entry(
                    key,
                    Optional.empty(),
                    Activations.State.INACTIVE,
                    ExtractorType.BINARY,
                    List.of(Check.finding(key, SpileException.of(e))),
                    false);
        }
    }

    private static Activations.State stateOf(Key key, Activations activations) {
        return key.kind().isActivated() ? activations.state(key) : Activations.State.INACTIVE;
    }

    private boolean readJournal(Journal journal) {
        String stamp = Journal.stamp(workspace);
        // A process that dies writes nothing, so one that runs is asked after.
        if (stamp.equals(journalStamp)
                && requests.values().stream()
                        .noneMatch(request -> request.status().isLive())) {
            return false;
        }
        journalStamp = stamp;
        Instant now = Instant.now();
        boolean changed = false;
        try {
            for (Request request : journal.changedSince(journalRead.minus(OVERLAP))) {
                changed |= !request.equals(requests.put(request.id(), request));
            }
            journalRead = now;
        } catch (SpileException e) {
            Ui.later(() -> Ui.status("warning", String.valueOf(e.getMessage())));
        }
        return changed;
    }

    private void publish() {
        List<Request> newestFirst = requests.values().stream()
                .sorted(Comparator.comparing(Request::started).reversed())
                .toList();
        Map<String, Request> latest = new HashMap<>();
        newestFirst.forEach(request -> latest.putIfAbsent(request.extractor() + "/" + request.variant(), request));
        receiver.accept(new Snapshot(true, entries, newestFirst, latest, environments));
    }
}
