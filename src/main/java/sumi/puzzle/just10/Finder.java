package sumi.puzzle.just10;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import sumi.io.BadInputException;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/** Finds the rectangles of a grid whose cells add up to a target. It never holds them in memory. */
public record Finder(Grid grid, long target, FinderMethod method) {
    private static final int MAX_SIDE = 4000;

    public static final GridFormat FORMAT = new GridFormat(
            cell -> NumberCells.parse(cell, -NumberCells.LIMIT, NumberCells.LIMIT, 0),
            "a digit or a dot, or between commas a whole number from -10^11 to 10^11",
            MAX_SIDE,
            MAX_SIDE);

    public Finder {
        if ((method == FinderMethod.TWO_POINTER || method == FinderMethod.IMOS) && grid.min() < 0) {
            throw new BadInputException("the method " + method + " cannot work with negative cells; use auto");
        }
        // Keeps a sum plus the target from overflowing. No sum comes near these bounds, so no result changes.
        target = Math.clamp(target, Long.MIN_VALUE / 2, Long.MAX_VALUE / 2);
    }

    /** The count and the coverage. Throws {@link CancellationException} once stopped. */
    public Coverage coverage(BooleanSupplier stopped) {
        Coverage coverage = switch (method) {
            case NAIVE, PREFIX, TWO_POINTER -> coverageByPainting(stopped);
            case IMOS, AUTO -> coverageByCorners(stopped);
        };
        if (stopped.getAsBoolean()) {
            throw new CancellationException();
        }
        return coverage;
    }

    /**
     * Hands over the first rectangles, ordered by top, bottom, left and right.
     *
     * @return how many, which is fewer than there are when it reached the limit or was stopped
     */
    public long list(long limit, BooleanSupplier stopped, Consumer<Rectangle> action) {
        var listing = new RectangleSink() {
            long listed;

            boolean isOver() {
                return listed >= limit || stopped.getAsBoolean();
            }

            @Override
            public void add(int top, int left, int bottom, int firstRight, int lastRight) {
                for (int right = firstRight; right <= lastRight && !isOver(); right++) {
                    action.accept(new Rectangle(top, left, bottom, right));
                    listed++;
                }
            }
        };
        scanInOrder(listing, listing::isOver);
        return listing.listed;
    }

    private Coverage coverageByPainting(BooleanSupplier stopped) {
        PaintedCoverage coverage = new PaintedCoverage(grid);
        scanInOrder(coverage, stopped);
        return coverage.total();
    }

    private Coverage coverageByCorners(BooleanSupplier stopped) {
        CornerCoverage coverage = new CornerCoverage(grid);
        if (grid.min() < 0) {
            HashScan.count(grid, target, coverage, stopped);
        } else if (method == FinderMethod.AUTO && RunScan.suits(grid, target)) {
            RunScan.scan(grid, target, coverage, stopped);
        } else if (method == FinderMethod.AUTO && ShapeScan.suits(grid, target)) {
            ShapeScan.scan(grid, target, coverage, stopped);
        } else {
            scanInOrder(coverage, stopped);
        }
        return coverage.total();
    }

    private void scanInOrder(RectangleSink sink, BooleanSupplier stopped) {
        switch (method) {
            case NAIVE -> ExhaustiveScan.naive(grid, target, sink, stopped);
            case PREFIX -> ExhaustiveScan.prefix(grid, target, sink, stopped);
            case TWO_POINTER, IMOS -> WindowScan.everyStrip(grid, target, sink, stopped);
            case AUTO -> {
                if (grid.min() < 0) {
                    HashScan.list(grid, target, sink, stopped);
                } else {
                    WindowScan.lowStrips(grid, target, sink, stopped);
                }
            }
        }
    }
}
