package sumi.puzzle.puyo.nazo;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/** Counts the solutions of all threads and keeps the first few in {@link PackedLine} order, whoever finds them when. */
final class SolutionCollector {
    private final int limit;
    private final LongAdder count = new LongAdder();

    private long[] lines = new long[64];
    private int size;

    /** Lines above this are known not to be among the first, and need no lock. */
    private volatile long cutoff = Long.MAX_VALUE;

    SolutionCollector(int limit) {
        this.limit = limit;
    }

    void add(long line) {
        count.increment();
        if (line < cutoff) {
            keep(line);
        }
    }

    long count() {
        return count.sum();
    }

    synchronized long[] first() {
        dropSurplus();
        return Arrays.copyOf(lines, size);
    }

    private synchronized void keep(long line) {
        if (size == lines.length) {
            if (size / 2 >= limit) {
                dropSurplus();
            } else {
                lines = Arrays.copyOf(lines, 2 * size);
            }
        }
        lines[size++] = line;
    }

    private void dropSurplus() {
        Arrays.sort(lines, 0, size);
        if (size > limit) {
            cutoff = lines[limit];
            size = limit;
        }
    }
}
