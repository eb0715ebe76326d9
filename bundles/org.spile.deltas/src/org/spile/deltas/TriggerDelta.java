package org.spile.deltas;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.spile.api.Option;
import org.spile.api.Options;
import org.spile.api.SpileException;
import org.spile.api.data.Batch;
import org.spile.api.data.BytesVector;
import org.spile.api.delta.Changes;
import org.spile.api.delta.Delta;
import org.spile.api.delta.Gate;
import org.spile.api.delta.Installation;
import org.spile.api.delta.Mark;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.delta.Step;
import org.spile.api.source.ChangeLog;
import org.spile.api.source.Condition;
import org.spile.api.source.Input;
import org.spile.api.source.Query;
import org.spile.api.source.SourceSession;
import org.spile.api.storage.StoredJson;

/** A delta by a log that triggers write. A request stamps the entries that it sees, and purges exactly those once it is committed. */
public final class TriggerDelta implements Delta {
    private static final Option KEEP_DELETED = Option.flag("keep-deleted", "Keep rows that the source deletes")
            .help("For a table whose old rows are archived away. A changed key still deletes the old one");

    @Override
    public String id() {
        return "trigger";
    }

    @Override
    public String label() {
        return "Trigger";
    }

    @Override
    public String description() {
        return "Triggers in the source log every insert, update and delete.";
    }

    @Override
    public List<Option> options() {
        return List.of(KEEP_DELETED);
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.REPEATS_KEYS, Trait.SEES_DELETES, Trait.CONSUMES);
    }

    @Override
    public boolean keepsDeletedRows(Options options) {
        return options.flag(KEEP_DELETED);
    }

    @Override
    public void check(Setting setting) {
        setting.requireKey(this);
    }

    @Override
    public Installation installation(Setting setting, SourceSession source) {
        return log(setting, source).installation();
    }

    @Override
    public Installation removal(Setting setting, SourceSession source) {
        return log(setting, source).removal();
    }

    @Override
    public Step first(Reading reading) {
        return Step.reading(
                reading.rows(),
                StoredJson.write(log(reading).stamp(reading.rows().where())));
    }

    @Override
    public Step start(Reading reading) {
        return Step.reading(
                reading.rows().and(Condition.NEVER),
                StoredJson.write(log(reading).stamp(reading.rows().where())));
    }

    @Override
    public Step next(Reading reading, List<Mark> marks) {
        ChangeLog log = log(reading);
        requireUnbroken(reading, log, marks);
        // A crash may have come between the last commit and its purge.
        marks.forEach(mark -> log.purge(position(mark.state()).stamp(), Condition.ALWAYS));
        ChangeLog.Position position = log.stamp(reading.rows().where());
        requireUnbroken(reading, log, marks);
        Query query = Query.of(log.changedRows(position.stamp()), reading.rows().columns())
                .alsoSelecting(Input.named(List.of(ChangeLog.OPERATION, ChangeLog.TIME)));
        boolean keepsDeleted = keepsDeletedRows(reading.setting().options());
        return new Step() {
            private boolean empty = true;

            @Override
            public Query query() {
                return query;
            }

            @Override
            public Gate gate() {
                return new Gate() {
                    @Override
                    public void inspect(Batch source, Changes changes) {
                        empty = false;
                        describe(source, changes, keepsDeleted);
                    }
                };
            }

            /** With nothing to purge, the old state serves, and spares the target a receipt. */
            @Override
            public String state() {
                return empty && marks.size() == 1 ? marks.get(0).state() : StoredJson.write(position);
            }
        };
    }

    @Override
    public OptionalLong pending(Reading reading, List<Mark> marks) {
        ChangeLog log = log(reading);
        requireUnbroken(reading, log, marks);
        return OptionalLong.of(log.pending(
                reading.rows().where(), position(marks.get(0).state()).stamp()));
    }

    @Override
    public void acknowledge(Reading reading, String state) {
        log(reading).purge(position(state).stamp(), reading.wanted());
    }

    @Override
    public String describe(String state) {
        return "log stamp " + position(state).stamp();
    }

    private static void describe(Batch source, Changes changes, boolean keepsDeleted) {
        var operations = (BytesVector) source.column(source.columns().size() - 2);
        changes.times.addRange(source.column(source.columns().size() - 1), 0, source.size());
        for (int row = 0; row < source.size(); row++) {
            byte operation = operations.data()[operations.start(row)];
            changes.updated.set(row, operation == 'U');
            changes.deleted.set(row, operation == 'D' || operation == 'K');
            changes.leftOut.set(row, operation == 'D' && keepsDeleted);
        }
    }

    private static void requireUnbroken(Reading reading, ChangeLog log, List<Mark> marks) {
        ChangeLog.Position now = log.position();
        for (Mark mark : marks) {
            ChangeLog.Position last = position(mark.state());
            if (now.installation() != last.installation() || now.stamp() < last.stamp()) {
                throw SpileException.failed(
                        "The log of " + reading.setting().object().name() + " has a gap: since the last request, "
                                + (now.installation() == last.installation()
                                        ? "the source has gone back to an earlier state"
                                        : "the table was truncated or its triggers were installed anew")
                                + ". Load it in full, with --replace.");
            }
        }
    }

    private static ChangeLog.Position position(String state) {
        return StoredJson.readPointer(state, ChangeLog.Position.class);
    }

    private static ChangeLog log(Reading reading) {
        return log(reading.setting(), reading.source());
    }

    private static ChangeLog log(Setting setting, SourceSession source) {
        return source.changeLog(setting.object().name(), setting.carried(), setting.target());
    }
}
