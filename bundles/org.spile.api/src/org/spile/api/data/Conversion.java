package org.spile.api.data;

import java.util.List;

/** Turns a column's values into another type, exactly. What does not fit becomes a misfit. */
public final class Conversion {
    private interface Step {
        void add(ColumnVector in, int row);
    }

    private final ColumnVector out;
    private final Step step;
    private final boolean unchanged;

    public Conversion(Type from, Type to) {
        out = ColumnVector.of(to);
        unchanged = from.shape() == to.shape() && from.decimals() == to.decimals() && to.widens(from);
        step = step(from, to);
    }

    public static boolean isPossible(Type from, Type to) {
        Shape source = from.shape();
        Shape target = to.shape();
        return source == target
                || source == Shape.TEXT
                || target == Shape.TEXT
                || source.isExactNumber() && target.isExactNumber()
                || source == Shape.INSTANT && target == Shape.TIMESTAMP;
    }

    /** Misfits of the input stay misfits. */
    public ColumnVector apply(ColumnVector in) {
        return apply(in, false);
    }

    /** For what a source has stored: text holds its misfits as they were. */
    public ColumnVector applyToStored(ColumnVector in) {
        return apply(in, out.type().shape() == Shape.TEXT && in.type().shape() != Shape.TEXT);
    }

    private ColumnVector apply(ColumnVector in, boolean misfitsAsText) {
        if (unchanged) {
            return in;
        }
        out.clear();
        List<Misfit> misfits = in.misfits();
        int nextMisfit = 0;
        for (int row = 0; row < in.size(); row++) {
            if (!in.isNull(row)) {
                step.add(in, row);
            } else if (nextMisfit < misfits.size() && misfits.get(nextMisfit).row() == row) {
                carryOver(misfits.get(nextMisfit++), misfitsAsText);
            } else {
                out.addNull();
            }
        }
        return out;
    }

    private void carryOver(Misfit misfit, boolean asText) {
        if (asText) {
            addText(misfit.value());
        } else {
            out.addMisfit(misfit.value(), misfit.reason(), misfit.cause());
        }
    }

    private Step step(Type from, Type to) {
        if (to.shape() == Shape.TEXT) {
            return from.shape() == Shape.TEXT
                    ? (in, row) -> copyText((BytesVector) in, row)
                    : (in, row) -> addText(String.valueOf(Values.text(in, row)));
        }
        if (from.shape() == Shape.TEXT) {
            return to.shape() == Shape.DATE
                    ? (in, row) -> addDate((BytesVector) in, row)
                    : (in, row) -> addParsed(((BytesVector) in).string(row).strip());
        }
        return to.shape().isExactNumber() ? (in, row) -> addNumber((LongVector) in, row) : out::addFrom;
    }

    private void copyText(BytesVector in, int row) {
        int limit = out.type().length();
        if (limit > 0 && in.length(row) > limit && in.characters(row) > limit) {
            out.addMisfit(in.string(row), "is longer than " + out.type());
        } else {
            out.addFrom(in, row);
        }
    }

    private void addText(String text) {
        int limit = out.type().length();
        if (limit > 0 && text.codePointCount(0, text.length()) > limit) {
            out.addMisfit(text, "is longer than " + out.type());
        } else {
            ((BytesVector) out).add(text);
        }
    }

    private void addParsed(String text) {
        Values.addText(out, text.isEmpty() ? null : text);
    }

    private void addNumber(LongVector in, int row) {
        if (in.isWide(row)) {
            Decimals.add((LongVector) out, in.decimal(row));
        } else {
            Decimals.add((LongVector) out, in.get(row), in.type().decimals());
        }
    }

    /** SAP's YYYYMMDD, where zeros and blanks mean no date; or an ISO date. */
    private void addDate(BytesVector in, int row) {
        int digits = in.length(row) == Long.BYTES ? Digits.parse(Words.get(in.data(), in.start(row))) : -1;
        long day = digits > 0 ? Digits.day(digits) : 0;
        if (digits < 0) {
            addParsed(in.string(row).strip());
        } else if (digits == 0) {
            out.addNull();
        } else if (day == Long.MIN_VALUE) {
            out.addMisfit(in.string(row), "is not a date of the calendar");
        } else {
            ((LongVector) out).add(day);
        }
    }
}
