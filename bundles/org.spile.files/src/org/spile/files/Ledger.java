package org.spile.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.spile.api.data.Fingerprints;
import org.spile.api.storage.Fragment;
import org.spile.api.storage.Receipt;
import org.spile.api.storage.TableSpec;

/**
 * A table's requests, as files named by their number. The suffix is the request's state:
 *
 * <ul>
 *   <li>{@code intent}: begun and not yet settled
 *   <li>{@code receipt}: committed
 *   <li>{@code retired}: a receipt whose files are being deleted
 *   <li>{@code compaction}: the commit point of one, until the receipts that it rewrites say the same
 *   <li>{@code memory}: no state, but its delta's memory, which is written before the receipt
 *   <li>{@code distinct}: no state; says that up to this request no row supersedes another
 *   <li>{@code spent}: keeps the highest number from being used again
 * </ul>
 */
final class Ledger {
    static final String INTENT = "intent";
    static final String RECEIPT = "receipt";
    static final String RETIRED = "retired";
    static final String COMPACTION = "compaction";
    static final String SPENT = "spent";
    static final String MEMORY = "memory";
    static final String DISTINCT = "distinct";

    /** A request's entry after a compaction, and the files that it had before and has no more. */
    record Rewrite(Entry entry, List<Fragment.Part> removed) {}

    /** Oldest request first. */
    record Compacted(List<Rewrite> rewrites) {}

    /** @param decidedBy the request whose receipt is the commit point: this one, or the last of its group */
    record Entry(Receipt receipt, long decidedBy, List<Fragment.Part> files) {
        Entry {
            Objects.requireNonNull(receipt.selection());
            files = List.copyOf(files);
        }
    }

    private static final Pattern NAME = Pattern.compile("(\\d{10})\\.(\\w+)");

    private final TableFolder folder;
    private final Map<String, NavigableSet<Long>> byState = new HashMap<>();

    Ledger(TableFolder folder) throws IOException {
        this.folder = folder;
        reload();
    }

    void reload() throws IOException {
        byState.clear();
        for (String name : folder.store().list(folder.books() + "/requests")) {
            Matcher parts = NAME.matcher(name);
            if (parts.matches()) {
                numbers(parts.group(2)).add(Long.parseLong(parts.group(1)));
            }
        }
    }

    List<Long> all(String state) {
        return List.copyOf(numbers(state));
    }

    boolean has(long request, String state) {
        return numbers(state).contains(request);
    }

    long highest() {
        return byState.entrySet().stream()
                .filter(state ->
                        !state.getKey().equals(DISTINCT) && !state.getValue().isEmpty())
                .mapToLong(state -> state.getValue().last())
                .max()
                .orElse(0);
    }

    Entry read(long request, String state) throws IOException {
        Entry entry = folder.readJson(path(request, state), Entry.class);
        entry.files().forEach(file -> folder.published(file.name()));
        return entry;
    }

    /** A receipt whose intent is gone has been settled, whatever became of its group since. */
    boolean isCommitted(Entry entry) {
        return !has(entry.receipt().request(), INTENT) || has(entry.decidedBy(), RECEIPT);
    }

    /** Committed and not replaced, oldest first. */
    List<Entry> live() throws IOException {
        Map<Long, Entry> byRequest = new TreeMap<>();
        for (long request : numbers(RECEIPT)) {
            byRequest.put(request, read(request, RECEIPT));
        }
        for (long compaction : numbers(COMPACTION)) {
            readCompaction(compaction)
                    .rewrites()
                    .forEach(rewrite -> byRequest.put(rewrite.entry().receipt().request(), rewrite.entry()));
        }
        List<Entry> entries = new ArrayList<>(byRequest.values());
        entries.removeIf(entry -> !isCommitted(entry));
        Set<Long> replaced = entries.stream()
                .flatMap(entry -> entry.receipt().replaces().stream())
                .collect(Collectors.toSet());
        entries.removeIf(entry -> replaced.contains(entry.receipt().request()));
        return entries;
    }

    void mark(long request, String state) throws IOException {
        folder.touch(path(request, state));
        numbers(state).add(request);
    }

    void write(Entry entry) throws IOException {
        folder.writeJson(path(entry.receipt().request(), RECEIPT), entry);
        numbers(RECEIPT).add(entry.receipt().request());
    }

    void write(long request, Fingerprints memory) throws IOException {
        numbers(MEMORY).add(request);
        try (OutputStream out = folder.store().create(path(request, MEMORY))) {
            memory.writeTo(out);
        }
    }

    void recall(long request, Fingerprints into) throws IOException {
        try (InputStream in = folder.store().content(path(request, MEMORY)).openAt(0)) {
            into.addFrom(in);
        }
    }

    void removeIfThere(long request, String state) throws IOException {
        if (has(request, state)) {
            remove(request, state);
        }
    }

    Compacted readCompaction(long number) throws IOException {
        return folder.readJson(path(number, COMPACTION), Compacted.class);
    }

    void write(long number, Compacted compaction) throws IOException {
        folder.writeJson(path(number, COMPACTION), compaction);
        numbers(COMPACTION).add(number);
    }

    void change(long request, String from, String to) throws IOException {
        folder.store().move(path(request, from), path(request, to));
        numbers(from).remove(request);
        numbers(to).add(request);
    }

    void remove(long request, String state) throws IOException {
        folder.store().delete(path(request, state));
        numbers(state).remove(request);
    }

    /** Removes a request's last trace, unless that would free its number. */
    void forget(long request, String state) throws IOException {
        if (request == highest() && !has(request, SPENT)) {
            change(request, state, SPENT);
        } else {
            remove(request, state);
        }
    }

    private NavigableSet<Long> numbers(String state) {
        return byState.computeIfAbsent(state, key -> new TreeSet<>());
    }

    private String path(long request, String state) {
        return folder.books() + "/requests/" + TableSpec.requestId(request) + "." + state;
    }
}
