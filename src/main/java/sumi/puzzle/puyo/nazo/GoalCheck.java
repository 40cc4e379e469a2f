package sumi.puzzle.puyo.nazo;

import org.jspecify.annotations.Nullable;
import sumi.puzzle.puyo.ClusterMethod;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Mask;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Puyo;

/** Plays a move and its chain, measuring only what the goal asks about. */
record GoalCheck(Goal goal) {
    /** Returns the position after the move, or null if the move meets the goal. */
    @Nullable
    NazoPosition play(NazoPosition position, Placement placement) {
        Field field = placement.dropOn(position.field());
        int total = position.total();
        int length = 0;
        while (true) {
            // Declared inside the loop, so that the compiler need not allocate it.
            Mask popped = field.popping();
            if (popped.isEmpty()) {
                return isMetAtEnd(field, length, total) ? null : new NazoPosition(field, position.moves() + 1, total);
            }
            Mask removed = field.withGarbageAround(popped);
            switch (goal.kind()) {
                case TOTAL_COLORS -> total |= colors(field, popped);
                case TOTAL_CELLS -> total += goal.color().count(field, removed);
                case COLORS, CELLS, GROUPS, GROUP_SIZE -> {
                    if (isMetByStep(field, popped, removed)) {
                        return null;
                    }
                }
                case CLEAR, CHAIN, CHAIN_AND_CLEAR -> {}
            }
            field = field.without(removed);
            length++;
        }
    }

    private boolean isMetAtEnd(Field field, int chainLength, int total) {
        return switch (goal.kind()) {
            case CLEAR -> isCleared(field);
            case TOTAL_COLORS -> goal.accepts(Integer.bitCount(total));
            case TOTAL_CELLS -> goal.accepts(total);
            case CHAIN -> goal.accepts(chainLength);
            case CHAIN_AND_CLEAR -> goal.accepts(chainLength) && isCleared(field);
            case COLORS, CELLS, GROUPS, GROUP_SIZE -> false;
        };
    }

    /** Tracing groups is slow, so it is done only when enough cells pop. */
    private boolean isMetByStep(Field field, Mask popped, Mask removed) {
        int most = popped.count() / ClusterMethod.POP_SIZE;
        return switch (goal.kind()) {
            case COLORS -> most >= goal.number() && goal.accepts(Integer.bitCount(colors(field, popped)));
            case CELLS -> goal.accepts(goal.color().count(field, removed));
            case GROUPS -> most >= goal.number() && goal.accepts(groups(field, popped));
            case GROUP_SIZE -> goal.color().count(field, popped) >= goal.number() && hasGroupOfSize(field, popped);
            case CLEAR, TOTAL_COLORS, TOTAL_CELLS, CHAIN, CHAIN_AND_CLEAR -> false;
        };
    }

    private boolean isCleared(Field field) {
        return goal.color().count(field, field.occupied()) == 0;
    }

    private int groups(Field field, Mask popped) {
        int groups = 0;
        for (Puyo color : goal.color().colors()) {
            for (Mask rest = popped.and(field.cells(color)); !rest.isEmpty(); rest = rest.without(firstGroup(rest))) {
                groups++;
            }
        }
        return groups;
    }

    private boolean hasGroupOfSize(Field field, Mask popped) {
        for (Puyo color : goal.color().colors()) {
            for (Mask rest = popped.and(field.cells(color)); !rest.isEmpty(); ) {
                Mask group = firstGroup(rest);
                if (goal.accepts(group.count())) {
                    return true;
                }
                rest = rest.without(group);
            }
        }
        return false;
    }

    /** Popped cells of one colour are one group when they are too few for two. */
    private static Mask firstGroup(Mask popped) {
        return popped.count() < 2 * ClusterMethod.POP_SIZE ? popped : popped.firstGroup();
    }

    private static int colors(Field field, Mask popped) {
        int colors = 0;
        for (Puyo color : Puyo.COLORS) {
            colors |= popped.meets(field.cells(color)) ? 1 << color.code() : 0;
        }
        return colors;
    }
}
