package org.spile.deltas;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.spile.api.SpileException;
import org.spile.api.data.Shape;
import org.spile.api.data.Values;
import org.spile.api.delta.Installation;
import org.spile.api.delta.Reading;
import org.spile.api.delta.Setting;
import org.spile.api.source.Condition;
import org.spile.api.source.SourceSession;

/** A delta by when rows were changed. The two types differ only in what users look for. */
public abstract class TimeDelta extends Watermark {
    /** A stamp has no zone, so only one that is past in the world's last zone is certainly not in the future. */
    private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

    public static final class ByDate extends TimeDelta {
        @Override
        public String id() {
            return "date";
        }

        @Override
        public String label() {
            return "Date";
        }

        @Override
        public Optional<String> fieldsHelp() {
            return Optional.of("Such as AEDAT; AEDAT,ERDAT for rows whose first is empty; or a header's, BKPF-CPUDT");
        }
    }

    public static final class ByTimestamp extends TimeDelta {
        @Override
        public String id() {
            return "timestamp";
        }

        @Override
        public String label() {
            return "Timestamp";
        }

        @Override
        public Optional<String> fieldsHelp() {
            return Optional.of(
                    "A timestamp, or a date and its time such as CPUDT,CPUTM; then any for rows whose first is empty");
        }
    }

    @Override
    public String description() {
        return "Reads the rows that are stamped as changed. It cannot see deletes.";
    }

    @Override
    public void check(Setting setting) {
        setting.requireKey(this);
        if (setting.fields().isEmpty()) {
            throw SpileException.invalid("The delta type '" + id()
                    + "' needs the field that says when a row was changed. Write it like " + id() + ":AEDAT.");
        }
        Stamp.parse(setting, Optional.empty());
    }

    @Override
    public Installation installation(Setting setting, SourceSession source) {
        Stamp.parse(setting, Optional.of(source));
        return Installation.NONE;
    }

    @Override
    Advance advance(Reading reading, List<State> earlier) {
        Optional<LocalDateTime> newest = stamps(reading).stream()
                .flatMap(stamp -> stamp
                        .newest(
                                reading,
                                LocalDateTime.now(
                                        stamp.column().type().shape() == Shape.INSTANT ? ZoneOffset.UTC : LAST_ZONE))
                        .stream())
                .max(Comparator.naturalOrder());
        Optional<LocalDateTime> before = latest(earlier.stream().map(State::pointer));
        Optional<LocalDateTime> pointer =
                Stream.concat(newest.stream(), before.stream()).max(Comparator.naturalOrder());
        LocalDateTime from = Stream.of(
                        pointer.map(time -> time.minus(safety(reading))),
                        latest(earlier.stream().map(State::from)),
                        Optional.of(Stamp.EARLIEST))
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return new Advance(
                new State(pointer.map(Values::text).orElse(""), from.toString(), List.of(), 0),
                before.filter(newest.orElse(Stamp.EARLIEST)::isBefore).isPresent());
    }

    /** A row whose first field is filled may come by its second too, which does no harm and lets indexes serve both. */
    @Override
    Condition since(Reading reading, String from) {
        return new Condition.Any(byTable(
                reading,
                parts -> new Condition.Any(parts.stream()
                        .map(stamp -> stamp.since(LocalDateTime.parse(from)))
                        .toList())));
    }

    @Override
    List<Bound> bounds(Reading reading, String from) {
        return stamps(reading).stream()
                .map(stamp -> new Bound(stamp.input(), stamp.format(LocalDateTime.parse(from))))
                .toList();
    }

    @Override
    Condition untracked(Reading reading) {
        return new Condition.All(byTable(
                reading,
                parts -> new Condition.All(parts.stream().map(Stamp::isEmpty).toList())));
    }

    @Override
    String parse(Reading reading, String typed) {
        return Stamp.parseIso(typed)
                .filter(time -> time.getYear() <= 9999)
                .map(time -> time.isBefore(Stamp.EARLIEST) ? Stamp.EARLIEST : time)
                .orElseThrow(() -> SpileException.usage(Values.quote(typed)
                        + " is no pointer. Write it like 2024-01-31 or 2024-01-31T08:00:00, or 'now'."))
                .toString();
    }

    @Override
    boolean takesSecondField() {
        return true;
    }

    /** One condition for each table that has stamps. */
    private static List<Condition> byTable(Reading reading, Function<List<Stamp>, Condition> condition) {
        return stamps(reading).stream()
                .collect(Collectors.groupingBy(Stamp::table, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(parts -> parts.get(0)
                        .header()
                        .<Condition>map(header -> new Condition.InOther(header, condition.apply(parts)))
                        .orElseGet(() -> condition.apply(parts)))
                .toList();
    }

    private static List<Stamp> stamps(Reading reading) {
        return Stamp.parse(reading.setting(), Optional.of(reading.source()));
    }

    private static Optional<LocalDateTime> latest(Stream<String> times) {
        return times.filter(time -> !time.isEmpty()).map(LocalDateTime::parse).max(Comparator.naturalOrder());
    }
}
