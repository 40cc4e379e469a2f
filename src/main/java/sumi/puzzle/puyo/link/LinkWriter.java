package sumi.puzzle.puyo.link;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.nazo.Goal;

/** Writes links to one field with its pairs and goal, or to as much of them as the site can hold. */
public final class LinkWriter {
    private final Simulator site;
    private final String digits;
    private final String field;
    private final List<Pair> pairs;
    private final @Nullable Goal goal;

    /** Floating cells stay where they are, as the simulators' editors allow. */
    public LinkWriter(Simulator site, Grid grid, List<Pair> pairs, @Nullable Goal goal) {
        this.site = site;
        this.digits = LinkCodes.digits(site);
        this.field = switch (site) {
            case PNDSNG -> runsOfLetters(cells(grid));
            case PUYONEXUS -> aCellADigit(cells(grid));
            case ISHIKAWA, IPS, PUYOP -> twoCellsADigit(cells(grid), digits);
        };
        this.pairs = site.holdsPairs() ? pairs : List.of();
        this.goal = site.holdsGoal() ? goal : null;
    }

    /** The link with the first pairs placed, and the rest left for the player. */
    public String write(List<Placement> placements) {
        StringBuilder link = new StringBuilder(address(placements)).append(field);
        if (!pairs.isEmpty() || goal != null) {
            link.append('_');
        }
        for (int i = 0; i < pairs.size(); i++) {
            int placement =
                    i < placements.size() ? LinkCodes.placement(site, placements.get(i)) : LinkCodes.noPlacement(site);
            link.append(digits.charAt(LinkCodes.pair(site, pairs.get(i)))).append(digits.charAt(placement));
        }
        if (goal != null) {
            link.append("__")
                    .append((char) (LinkCodes.goal(goal.kind()) + (goal.orMore() ? 1 : 0)))
                    .append(LinkCodes.GOAL_COLORS.indexOf(goal.color()))
                    .append(digits.charAt(goal.number()));
        }
        return link.toString();
    }

    private String address(List<Placement> placements) {
        return switch (site) {
            case ISHIKAWA, IPS -> "https://" + site.host() + "/simu/" + page(placements) + ".html?";
            case PUYOP -> "https://www." + site.host() + "/s/";
            case PNDSNG -> "https://www." + site.host() + "/puyo/index.html?";
            case PUYONEXUS -> "https://" + site.host() + "/chainsim/?w=6&h=12&chain=";
        };
    }

    /** The page for a puzzle, for editing, for playing or for viewing a replay. */
    private String page(List<Placement> placements) {
        if (goal != null) {
            return "pn";
        }
        if (pairs.isEmpty()) {
            return "pe";
        }
        return placements.isEmpty() ? "ps" : "pv";
    }

    /** All 13 rows, in reading order. */
    private static int[] cells(Grid grid) {
        Field.requireFullWidth(grid);
        int[] cells = new int[LinkCodes.CELLS];
        int first = cells.length - grid.rows() * Field.WIDTH;
        for (int i = 0; first + i < cells.length; i++) {
            cells[first + i] = (int) grid.at(i / Field.WIDTH, i % Field.WIDTH);
        }
        return cells;
    }

    private static String twoCellsADigit(int[] cells, String digits) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cells.length; i += 2) {
            int value = LinkCodes.CELL_BASE * cells[i] + cells[i + 1];
            if (value != 0 || !text.isEmpty()) {
                text.append(digits.charAt(value));
            }
        }
        return text.toString();
    }

    private static String aCellADigit(int[] cells) {
        StringBuilder text = new StringBuilder();
        for (int cell : cells) {
            text.append(LinkCodes.CELL_DIGITS.charAt(cell));
        }
        return text.toString();
    }

    private static String runsOfLetters(int[] cells) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= cells.length; end++) {
            if (end == cells.length || cells[end] != cells[start]) {
                text.append(LinkCodes.CELL_LETTERS.charAt(cells[start])).append(end - start > 1 ? end - start : "");
                start = end;
            }
        }
        return text.toString();
    }
}
