package org.spile.rules.routine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.spile.api.Cancellation;
import org.spile.api.SpileException;
import org.spile.api.data.ColumnVector;
import org.spile.api.data.Misfit;
import org.spile.api.data.Type;
import org.spile.api.data.Values;
import org.spile.api.delta.Changes;

/** Calls a routine for each row. What it throws becomes a misfit, which counts only if no routine skips the row. */
final class RoutineCaller {
    private final Routine routine;
    private final SourceRecord record;
    private final Changes changes;
    private final ColumnVector out;

    RoutineCaller(Routine routine, SourceRecord record, Changes changes, Type result) {
        this.routine = routine;
        this.record = record;
        this.changes = changes;
        out = ColumnVector.of(result);
    }

    ColumnVector call(ColumnVector values, List<ColumnVector> inputs, Cancellation cancellation) {
        out.clear();
        for (int row = 0; row < values.size(); row++) {
            cancellation.check();
            record.moveTo(inputs, row);
            if (changes.isDropped(row)) {
                out.addNull();
            } else {
                call(values, row);
            }
        }
        return out;
    }

    private void call(ColumnVector values, int row) {
        Object value = Values.get(values, row);
        // Such a row is shown to the routine only so that it can skip it.
        boolean unfit = value == null && values.misfitAt(row).isPresent();
        routine.skipped = false;
        try {
            Object result = routine.call(record, value);
            if (!unfit) {
                add(result);
            }
        } catch (Exception | Error failure) {
            if (!unfit && !routine.skipped) {
                out.addMisfit(
                        Objects.toString(Values.text(values, row), "NULL"), describe(failure), Misfit.Cause.ROUTINE);
            }
        }
        if (out.size() == row) {
            out.addNullOf(values, row);
        }
        if (routine.skipped) {
            changes.skipped.set(row);
        }
    }

    private void add(@Nullable Object result) {
        if (result instanceof String text && hasHalfACharacter(text)) {
            out.addMisfit(text, "holds half a Unicode character");
        } else {
            Values.add(out, result);
        }
    }

    private static boolean hasHalfACharacter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return !UTF_8.newEncoder().canEncode(text);
            }
        }
        return false;
    }

    private static String describe(Throwable failure) {
        String place = Stream.of(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith(RoutineText.CLASS))
                .findFirst()
                .map(frame -> " at line " + frame.getLineNumber())
                .orElse("");
        String name = failure.getClass().getSimpleName();
        return "made the routine fail" + place + " ("
                + (failure.getMessage() == null ? name : name + ": " + SpileException.explain(failure)) + ")";
    }
}
