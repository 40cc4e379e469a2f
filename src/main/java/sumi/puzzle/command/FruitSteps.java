package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.just10.FruitBox;
import sumi.puzzle.just10.Rectangle;
import sumi.render.Style;

/** Draws a Fruit Box board before each move, with the move as a block of colour, or else with stars. */
final class FruitSteps {
    private static final int YELLOW = 220;

    private FruitSteps() {}

    static void draw(Grid start, List<Rectangle> moves, PrintWriter out, Style style) {
        List<Panel> panels = new ArrayList<>();
        Grid board = start;
        for (Rectangle move : moves) {
            panels.add(panel((panels.size() + 1) + ". " + sum(board, move), board, move, style));
            board = FruitBox.play(board, move);
        }
        panels.add(panel("Left over", board, null, style));
        Panel.draw(panels, out, style);
    }

    private static Panel panel(String title, Grid board, @Nullable Rectangle move, Style style) {
        return Panel.ofGrid(title, board.rows(), board.columns(), 2, style, (row, column) -> {
            long digit = board.at(row, column);
            String symbol = digit == 0 ? "." : Long.toString(digit);
            if (move != null && move.contains(row, column)) {
                return style.paint((style.color() ? " " : "*") + symbol, Panel.INK, YELLOW);
            }
            return digit == 0 ? style.faint(" " + symbol) : " " + symbol;
        });
    }

    private static String sum(Grid board, Rectangle move) {
        List<String> digits = new ArrayList<>();
        for (int row = move.top(); row <= move.bottom(); row++) {
            for (int column = move.left(); column <= move.right(); column++) {
                if (board.at(row, column) != 0) {
                    digits.add(Long.toString(board.at(row, column)));
                }
            }
        }
        return String.join("+", digits);
    }
}
