package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Cell;
import sumi.puzzle.puyo.Chain;
import sumi.puzzle.puyo.ChainStep;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Placement;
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
        List<Panel> panels = new ArrayList<>(stepPanels(chain, "", rows, style));
        panels.add(panel("End", chain.field().toGrid(rows), Set.of(), style));
        Panel.draw(panels, out, style);
        out.println(style.bold(chain.length() == 0 ? "Nothing pops." : summary(chain)));
    }

    /** The moves in words, and then the field after each, with the new pair marked, and the steps of its chain. */
    static void drawMoves(Field start, List<Placement> moves, PrintWriter out, Style style) {
        listMoves(moves, out, style);
        int rows = rowsNeeded(start, moves);
        List<Panel> panels = new ArrayList<>();
        Field field = start;
        for (int i = 0; i < moves.size(); i++) {
            Field placed = moves.get(i).dropOn(field);
            Grid grid = placed.toGrid(rows);
            String title = "Move " + (i + 1) + ": " + moves.get(i).pair();
            panels.add(panel(title, grid, changedCells(field.toGrid(rows), grid), style));
            Chain chain = Chain.fire(placed);
            panels.addAll(stepPanels(chain, "Pop ", rows, style));
            field = chain.field();
        }
        panels.add(panel("End", field.toGrid(rows), Set.of(), style));
        Panel.draw(panels, out, style);
    }

    static void listMoves(List<Placement> moves, PrintWriter out, Style style) {
        for (int i = 0; i < moves.size(); i++) {
            out.println((i + 1) + ". " + describe(moves.get(i), style));
        }
        out.println();
    }

    static String text(Grid grid) {
        return grid.toText(code -> Puyo.ofCode(code).symbol());
    }

    static String name(Puyo puyo, Style style) {
        return style.paint(puyo.name().toLowerCase(Locale.ROOT), color(puyo));
    }

    private static List<Panel> stepPanels(Chain chain, String label, int rows, Style style) {
        List<Panel> panels = new ArrayList<>();
        for (ChainStep step : chain.steps()) {
            String title = label + (panels.size() + 1) + ": +" + step.score();
            panels.add(panel(title, step.before().toGrid(rows), Set.copyOf(step.removed(rows)), style));
        }
        return panels;
    }

    private static int rowsNeeded(Field start, List<Placement> moves) {
        int rows = 1;
        Field field = start;
        for (Placement move : moves) {
            Field placed = move.dropOn(field);
            rows = Math.max(rows, placed.height());
            field = Chain.fire(placed).field();
        }
        return rows;
    }

    private static Set<Cell> changedCells(Grid before, Grid after) {
        Set<Cell> cells = new HashSet<>();
        for (int row = 0; row < after.rows(); row++) {
            for (int column = 0; column < after.columns(); column++) {
                if (before.at(row, column) != after.at(row, column)) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return cells;
    }

    private static String describe(Placement placement, Style style) {
        String where = switch (placement.rotation()) {
            case UP -> " above it";
            case DOWN -> " below it";
            case LEFT, RIGHT -> " in column " + placement.childColumn();
        };
        return name(placement.pair().axis(), style) + " in column " + placement.column() + ", "
                + name(placement.pair().child(), style) + where;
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
