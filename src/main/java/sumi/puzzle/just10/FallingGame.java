package sumi.puzzle.just10;

import java.util.ArrayList;
import java.util.List;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/**
 * A chain of the falling game: every cell of a rectangle that adds up to 10 goes, the rest fall, and it repeats.
 *
 * @param field what is left at the end
 */
public record FallingGame(List<Step> steps, Grid field) {
    private static final int TARGET = 10;
    private static final int MAX_WIDTH = 6;
    private static final int MAX_HEIGHT = 12;

    /** The value of an empty cell: so large that no rectangle with one adds up to 10, even among negative cells. */
    public static final long EMPTY = NumberCells.LIMIT * MAX_WIDTH * MAX_HEIGHT;

    public static final GridFormat FORMAT = new GridFormat(
            cell -> NumberCells.parse(cell, -NumberCells.LIMIT, NumberCells.LIMIT, EMPTY),
            Finder.FORMAT.expected(),
            MAX_HEIGHT,
            MAX_WIDTH);

    /** The covered cells of {@code before} go. */
    public record Step(Grid before, List<Rectangle> rectangles, long score) {
        public boolean clears(int row, int column) {
            return rectangles.stream().anyMatch(rectangle -> rectangle.contains(row, column));
        }
    }

    /** Floating cells fall first. */
    public static FallingGame play(Grid start) {
        List<Step> steps = new ArrayList<>();
        Grid field = fallen(start);
        for (Step step = step(field, 0); !step.rectangles().isEmpty(); step = step(field, steps.size())) {
            steps.add(step);
            field = fallen(cleared(step));
        }
        return new FallingGame(steps, field);
    }

    public static String symbol(long cell) {
        return cell == EMPTY ? "." : Long.toString(cell);
    }

    public long score() {
        return steps.stream().mapToLong(Step::score).sum();
    }

    private static Step step(Grid field, int earlierSteps) {
        List<Rectangle> rectangles = new ArrayList<>();
        new Finder(field, TARGET, FinderMethod.AUTO).list(Long.MAX_VALUE, () -> false, rectangles::add);
        long coverage = rectangles.stream().mapToLong(Rectangle::area).sum();
        return new Step(field, rectangles, Math.ceilDiv(coverage * (2 + earlierSteps), 2));
    }

    private static Grid cleared(Step step) {
        Grid field = step.before();
        return Grid.of(
                field.rows(),
                field.columns(),
                (row, column) -> step.clears(row, column) ? EMPTY : field.at(row, column));
    }

    private static Grid fallen(Grid field) {
        return Grid.of(field.rows(), field.columns(), (row, column) -> {
            int cellsBelow = field.rows() - 1 - row;
            for (int source = field.rows() - 1; source >= 0; source--) {
                if (field.at(source, column) != EMPTY && cellsBelow-- == 0) {
                    return field.at(source, column);
                }
            }
            return EMPTY;
        });
    }
}
