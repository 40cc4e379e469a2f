package sumi.puzzle.puyo.nazo;

import static sumi.puzzle.puyo.ClusterMethod.POP_SIZE;

import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Puyo;

/** Rules out positions by counting puyos: those on the field and those still to come are all that can ever pop. */
final class GoalBound {
    private final Goal goal;

    /** By the number of moves played, and then by colour. */
    private final int[][] toCome;

    GoalBound(NazoPuzzle puzzle) {
        goal = puzzle.goal();
        toCome = new int[puzzle.pairs().size() + 1][Puyo.values().length];
        for (int move = puzzle.pairs().size() - 1; move >= 0; move--) {
            Pair pair = puzzle.pairs().get(move);
            toCome[move] = toCome[move + 1].clone();
            toCome[move][pair.axis().code()]++;
            toCome[move][pair.child().code()]++;
        }
    }

    /** False only if no line from this position meets the goal. */
    boolean allows(NazoPosition position) {
        int total = position.total();
        return switch (goal.kind()) {
            case CLEAR -> canClear(position);
            case TOTAL_COLORS -> spans(Integer.bitCount(total), Integer.bitCount(total | poppableColors(position)));
            case TOTAL_CELLS -> spans(total, total + mostCells(position));
            case CHAIN -> mostGroups(position, GoalColor.ALL) >= goal.number();
            case CHAIN_AND_CLEAR -> mostGroups(position, GoalColor.ALL) >= goal.number() && canClear(position);
            case COLORS -> Integer.bitCount(poppableColors(position)) >= goal.number();
            case CELLS -> mostCells(position) >= goal.number();
            case GROUPS -> mostGroups(position, goal.color()) >= goal.number();
            case GROUP_SIZE -> largestGroup(position) >= goal.number();
        };
    }

    /** Whether some value from {@code least} to {@code most} meets the goal. */
    private boolean spans(int least, int most) {
        return most >= goal.number() && (goal.orMore() || least <= goal.number());
    }

    private boolean canClear(NazoPosition position) {
        for (Puyo color : goal.color().colors()) {
            if (!position.field().cells(color).isEmpty() && poppable(position, color) == 0) {
                return false;
            }
        }
        return garbage(position) == 0 || poppableColors(position) != 0;
    }

    private int mostCells(NazoPosition position) {
        int cells = garbage(position);
        for (Puyo color : goal.color().colors()) {
            cells += poppable(position, color);
        }
        return cells;
    }

    private int mostGroups(NazoPosition position, GoalColor of) {
        int groups = 0;
        for (Puyo color : of.colors()) {
            groups += poppable(position, color) / POP_SIZE;
        }
        return groups;
    }

    private int largestGroup(NazoPosition position) {
        int size = 0;
        for (Puyo color : goal.color().colors()) {
            size = Math.max(size, poppable(position, color));
        }
        return size;
    }

    private int poppableColors(NazoPosition position) {
        int colors = 0;
        for (Puyo color : Puyo.COLORS) {
            colors |= poppable(position, color) > 0 ? 1 << color.code() : 0;
        }
        return colors;
    }

    private int poppable(NazoPosition position, Puyo color) {
        int cells = position.field().cells(color).count() + toCome[position.moves()][color.code()];
        return cells >= POP_SIZE ? cells : 0;
    }

    /** The garbage that the goal is about. */
    private int garbage(NazoPosition position) {
        return goal.color().includesGarbage()
                ? position.field().cells(Puyo.GARBAGE).count()
                : 0;
    }
}
