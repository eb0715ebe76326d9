package org.spile.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * Divides a row of groups into contiguous runs. Each result is the first group of each run.
 *
 * @param weightBefore of all groups before this one; it never falls
 */
record Cuts(long first, long end, LongUnaryOperator weightBefore) {
    /** As few runs as keep to the limit; a group that alone exceeds it is a run of its own. Gives up after one more than {@code most}. */
    List<Long> atMost(long limit, int most) {
        List<Long> starts = new ArrayList<>();
        for (long start = first;
                start < end && starts.size() <= most;
                start = Math.max(start + 1, reach(start, limit))) {
            starts.add(start);
        }
        return starts;
    }

    /** So many runs, or one for each group; the largest as small as can be, and within that, as even as can be. */
    List<Long> evenly(int wanted) {
        int count = (int) Math.min(wanted, end - first);
        long largest = leastThat(0, weight(first, end), limit -> fits(limit, count));
        // Where the last so many runs must start at the earliest, if they are to reach the end.
        long[] earliest = new long[count + 1];
        earliest[0] = end;
        for (int runs = 1; runs <= count; runs++) {
            long next = earliest[runs - 1];
            long needed = weightBefore.applyAsLong(next) - largest;
            earliest[runs] = leastThat(first, next, group -> weightBefore.applyAsLong(group) >= needed);
        }
        List<Long> starts = new ArrayList<>();
        long start = first;
        for (int left = count; left > 0; left--) {
            starts.add(start);
            long even = nearest(start, weight(start, end) / left);
            start = Math.max(
                    Math.max(start + 1, earliest[left - 1]),
                    Math.min(even, Math.min(reach(start, largest), end - (left - 1))));
        }
        return starts;
    }

    private boolean fits(long limit, int count) {
        long start = first;
        for (int run = 0; run < count && start < end; run++) {
            start = reach(start, limit);
        }
        return start == end;
    }

    /** The end of the longest run from here that keeps to the limit, which may be empty. */
    private long reach(long start, long limit) {
        long before = weightBefore.applyAsLong(start);
        return leastThat(start + 1, end + 1, group -> weightBefore.applyAsLong(group) - before > limit) - 1;
    }

    private long nearest(long start, long wanted) {
        long under = reach(start, wanted);
        return under < end && weight(start, under + 1) - wanted < wanted - weight(start, under) ? under + 1 : under;
    }

    private long weight(long from, long to) {
        return weightBefore.applyAsLong(to) - weightBefore.applyAsLong(from);
    }

    /** {@code high}, which is not tried, if no smaller number passes. */
    private static long leastThat(long low, long high, LongPredicate passes) {
        long from = low;
        long to = high;
        while (from < to) {
            long middle = from + (to - from) / 2;
            if (passes.test(middle)) {
                to = middle;
            } else {
                from = middle + 1;
            }
        }
        return from;
    }
}
