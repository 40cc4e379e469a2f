package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.just10.Coverage;
import sumi.render.Numbers;
import sumi.render.Style;

/** Draws coverage: beside the cells, in numbers, when the grid fits the screen, and else shrunk to shades. */
final class HeatMap {
    private static final int MAX_ROWS = 60;

    /** Pale yellow to red. */
    private static final int[] COLORS = {230, 229, 228, 221, 214, 208, 202, 196};

    private static final String SHADES = ":-=+*#%@";

    private HeatMap() {}

    static void draw(Grid grid, Coverage coverage, PrintWriter out, Style style) {
        boolean small = grid.rows() <= MAX_ROWS && grid.columns() <= style.width();
        List<Panel> panels = small ? inNumbers(grid, coverage, style) : List.of();
        boolean fits = small && panels.stream().allMatch(panel -> panel.width() <= style.width());
        Panel.draw(fits ? panels : List.of(inShades(coverage, style)), out, style);
    }

    private static List<Panel> inNumbers(Grid grid, Coverage coverage, Style style) {
        Grid counts = Grid.of(grid.rows(), grid.columns(), coverage::at);
        return List.of(numbers("Cells", grid, counts, style), numbers("Coverage", counts, counts, style));
    }

    private static Panel numbers(String title, Grid numbers, Grid heat, Style style) {
        int width = 1
                + Math.max(
                        Long.toString(numbers.min()).length(),
                        Long.toString(numbers.max()).length());
        return Panel.ofGrid(title, numbers.rows(), numbers.columns(), width, style, (row, column) -> {
            return paint(Panel.padded(numbers.at(row, column), width), heat.at(row, column), heat.max(), style);
        });
    }

    private static Panel inShades(Coverage coverage, Style style) {
        int height = Math.ceilDiv(coverage.rows(), MAX_ROWS / 2);
        int width = Math.ceilDiv(coverage.columns(), style.width());
        Grid peaks = Grid.of(
                Math.ceilDiv(coverage.rows(), height), Math.ceilDiv(coverage.columns(), width), (row, column) -> {
                    return peak(coverage, row * height, column * width, height, width);
                });
        List<String> lines = new ArrayList<>();
        lines.add("Peak coverage in blocks of " + height + " by " + width + "; @ is up to "
                + Numbers.grouped(peaks.max()));
        for (int row = 0; row < peaks.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < peaks.columns(); column++) {
                long peak = peaks.at(row, column);
                char shade = peak == 0 ? '.' : SHADES.charAt(level(peak, peaks.max()));
                line.append(paint(String.valueOf(shade), peak, peaks.max(), style));
            }
            lines.add(line.toString());
        }
        return new Panel(lines);
    }

    private static long peak(Coverage coverage, int top, int left, int height, int width) {
        long peak = 0;
        for (int row = top; row < Math.min(top + height, coverage.rows()); row++) {
            for (int column = left; column < Math.min(left + width, coverage.columns()); column++) {
                peak = Math.max(peak, coverage.at(row, column));
            }
        }
        return peak;
    }

    private static String paint(String text, long heat, long max, Style style) {
        return heat == 0 ? style.faint(text) : style.paint(text, Panel.INK, COLORS[level(heat, max)]);
    }

    private static int level(long heat, long max) {
        return (int) Math.ceilDiv(heat * COLORS.length, max) - 1;
    }
}
