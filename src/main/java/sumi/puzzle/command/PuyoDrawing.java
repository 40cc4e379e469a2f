package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Cell;
import sumi.puzzle.puyo.Chain;
import sumi.puzzle.puyo.ChainStep;
import sumi.puzzle.puyo.Puyo;
import sumi.render.Numbers;
import sumi.render.Style;

/** Draws puyos as letters in their colours. A marked cell is a block of its colour, or else follows a star. */
final class PuyoDrawing {
    private PuyoDrawing() {}

    static Panel panel(String title, Grid grid, Set<Cell> marked, Style style) {
        return Panel.ofGrid(title, grid.rows(), grid.columns(), 2, style, (row, column) -> {
            return cell(Puyo.ofCode(grid.at(row, column)), marked.contains(new Cell(row, column)), style);
        });
    }

    /** The field before each step with what goes marked, the field that is left, and the totals. */
    static void drawChain(Chain chain, int rows, PrintWriter out, Style style) {
        List<Panel> panels = new ArrayList<>();
        for (ChainStep step : chain.steps()) {
            String title = (panels.size() + 1) + ": +" + step.score();
            panels.add(panel(title, step.before().toGrid(rows), Set.copyOf(step.removed(rows)), style));
        }
        panels.add(panel("End", chain.field().toGrid(rows), Set.of(), style));
        Panel.draw(panels, out, style);
        out.println(style.bold(chain.length() == 0 ? "Nothing pops." : summary(chain)));
    }

    static String name(Puyo puyo, Style style) {
        return style.paint(puyo.name().toLowerCase(Locale.ROOT), color(puyo));
    }

    private static String summary(Chain chain) {
        return chain.length() + "-chain: " + Numbers.counted(chain.score(), "point") + ", " + chain.garbage()
                + " garbage" + (chain.isAllClear() ? ", all clear." : ".");
    }

    private static String cell(Puyo puyo, boolean marked, Style style) {
        if (!marked) {
            return style.paint(" " + puyo.symbol(), color(puyo));
        }
        return style.paint((style.color() ? " " : "*") + puyo.symbol(), Panel.INK, color(puyo));
    }

    private static int color(Puyo puyo) {
        return switch (puyo) {
            case EMPTY -> 242;
            case RED -> 203;
            case GREEN -> 41;
            case BLUE -> 33;
            case YELLOW -> 220;
            case PURPLE -> 171;
            case GARBAGE -> 247;
            case PLAIN -> 44;
        };
    }
}
