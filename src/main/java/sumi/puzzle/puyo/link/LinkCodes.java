package sumi.puzzle.puyo.link;

import java.util.List;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Puyo;
import sumi.puzzle.puyo.nazo.GoalColor;
import sumi.puzzle.puyo.nazo.GoalKind;

/** The numbers and letters that stand for things in links. The reader looks up what the writer would have written. */
final class LinkCodes {
    static final int CELLS = Field.HEIGHT * Field.WIDTH;

    /** A character holds two cells, as this many times the left one's {@link Puyo#code()} plus the right one's. */
    static final int CELL_BASE = 8;

    /** pndsng.com's letter for each {@link Puyo#code()}. */
    static final String CELL_LETTERS = "abecdfg";

    /** puyonexus.com's digit for each {@link Puyo#code()}. */
    static final String CELL_DIGITS = "0475681";

    /** In the order of their numbers. */
    static final List<GoalColor> GOAL_COLORS = List.of(
            GoalColor.ALL,
            GoalColor.RED,
            GoalColor.GREEN,
            GoalColor.BLUE,
            GoalColor.YELLOW,
            GoalColor.PURPLE,
            GoalColor.GARBAGE,
            GoalColor.COLORED);

    private static final String ALPHANUMERIC = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private LinkCodes() {}

    /** The characters for 0 to 63. */
    static String digits(Simulator site) {
        return site == Simulator.PUYOP ? ALPHANUMERIC + "[]" : ALPHANUMERIC + ".-";
    }

    static int pair(Simulator site, Pair pair) {
        int axis = pair.axis().code() - 1;
        int child = pair.child().code() - 1;
        return site == Simulator.PUYOP ? 5 * axis + child : 2 * axis + 12 * child;
    }

    static int placement(Simulator site, Placement placement) {
        return site == Simulator.PUYOP
                ? 8 * (placement.column() + 1) + 2 * placement.rotation().quarterTurns()
                : 2 * placement.index();
    }

    static int noPlacement(Simulator site) {
        return site == Simulator.PUYOP ? 0 : 1;
    }

    /** The letter for an exact number. The next one is for that number or more. */
    static char goal(GoalKind kind) {
        return switch (kind) {
            case CLEAR -> '2';
            case TOTAL_COLORS -> 'a';
            case TOTAL_CELLS -> 'c';
            case CHAIN -> 'u';
            case CHAIN_AND_CLEAR -> 'w';
            case COLORS -> 'E';
            case CELLS -> 'G';
            case GROUPS -> 'I';
            case GROUP_SIZE -> 'Q';
        };
    }
}
