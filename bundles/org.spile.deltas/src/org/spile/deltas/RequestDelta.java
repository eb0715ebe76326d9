package org.spile.deltas;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.spile.api.Names;
import org.spile.api.SpileException;
import org.spile.api.data.Fingerprints;
import org.spile.api.data.Hasher;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.delta.Step;
import org.spile.api.source.LoadRequests;
import org.spile.api.storage.StoredJson;

/** The delta of an InfoCube, or of a DSO that only appends: the rows of each finished request, once. */
public final class RequestDelta implements Delta {
    /** Its memory has the requests that had rows of their own, each with its SID if it has one. */
    private record State(long requests, long reportable, long compressed) {}

    @Override
    public String id() {
        return LoadRequests.DELTA;
    }

    @Override
    public String label() {
        return "Request";
    }

    @Override
    public String description() {
        return "Reads the finished requests that have not been copied.";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.CHOSEN_BY_SOURCE, Trait.ADDS_UP);
    }

    @Override
    public void check(Setting setting) {
        if (setting.updating() && setting.object().key().isEmpty()) {
            throw SpileException.invalid("The rows of " + setting.object().name()
                    + " add up, and with Enable update they would overwrite each other. Switch it off.");
        }
    }

    @Override
    public Step first(Reading reading) {
        LoadRequests.Census now = requests(reading).census();
        return step(reading, now, now.finished(), now.reportable() > 0);
    }

    @Override
    public Step start(Reading reading) {
        return step(reading, requests(reading).census(), List.of(), false);
    }

    @Override
    public Step next(Reading reading, List<Mark> marks) {
        LoadRequests.Census now = requests(reading).census();
        return step(reading, now, pending(reading, now, Mark.common(marks)), false);
    }

    @Override
    public Step beside(Reading reading, Mark mark) {
        if (!pending(reading, requests(reading).census(), mark).isEmpty()) {
            throw SpileException.failed(
                    "There are requests that have not been copied. Run the variant, and then repair.");
        }
        return first(reading);
    }

    @Override
    public String describe(String text) {
        State state = state(text);
        return state.reportable() > 0
                ? "up to request SID " + state.reportable()
                : Names.count(state.requests(), "request") + " copied";
    }

    private static List<String> pending(Reading reading, LoadRequests.Census now, Mark mark) {
        State last = state(mark.state());
        if (now.compressed() > last.reportable()) {
            throw reload(reading, "request " + now.compressed() + " was compressed before it was copied");
        }
        try (Fingerprints copied = Mark.recall(List.of(mark));
                Fingerprints present = fingerprints(now.finished())) {
            copied.forEach((request, sid) -> {
                boolean compressed = sid > 0
                        && sid <= now.compressed()
                        && (now.listed().isEmpty() || now.listed().contains(sid));
                if (!present.has(request) && !compressed) {
                    throw reload(
                            reading,
                            "BW has deleted or withdrawn " + (sid > 0 ? "request " + sid : "a request")
                                    + ", whose rows are in the target");
                }
            });
            return now.finished().stream()
                    .filter(id -> !copied.has(Hasher.of(id)))
                    .toList();
        }
    }

    private static Step step(Reading reading, LoadRequests.Census before, List<String> ids, boolean withCompressed) {
        LoadRequests requests = requests(reading);
        return new Remembering(
                requests.rowsOf(reading.rows(), ids, withCompressed),
                () -> {
                    LoadRequests.Census after = ids.isEmpty() && !withCompressed ? before : requests.census();
                    if (after.compressed() != before.compressed()
                            || !new HashSet<>(after.finished()).containsAll(ids)) {
                        throw SpileException.failed("BW has compressed or deleted requests of "
                                + reading.setting().object().name() + " while they were being read. Run again.");
                    }
                    return StoredJson.write(
                            new State(before.finished().size(), before.reportable(), before.compressed()));
                },
                fingerprints(before.finished()));
    }

    private static Fingerprints fingerprints(List<String> ids) {
        var prints = new Fingerprints();
        ids.forEach(id -> prints.put(Hasher.of(id), NumberUtils.toInt(id)));
        return prints;
    }

    private static SpileException reload(Reading reading, String reason) {
        return SpileException.failed("The delta of "
                + reading.setting().object().name() + " cannot go on: " + reason + ". Reload it, with --replace.");
    }

    private static State state(String text) {
        return StoredJson.readPointer(text, State.class);
    }

    private static LoadRequests requests(Reading reading) {
        return reading.source().loadRequests(reading.setting().object().name());
    }
}
