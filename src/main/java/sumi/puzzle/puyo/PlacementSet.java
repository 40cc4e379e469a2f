package sumi.puzzle.puyo;

/** Sets of a pair's placements, as an int with a bit for each {@link Placement#index()}. */
public final class PlacementSet {
    private static final int ALL_COLUMNS = (1 << Field.WIDTH) - 1;
    private static final int ENTRY_COLUMN = 1 << 2;
    private static final int BESIDE_ENTRY = ENTRY_COLUMN << 1 | ENTRY_COLUMN >> 1;
    private static final Mask FLOOR = Mask.below(1);

    private PlacementSet() {}

    /**
     * The placements that a player can steer the pair to. Of two that fill the same cells alike, it has one.
     *
     * <p>A column of 12 blocks the way, unless the pair can first be turned up onto a column of 11, or between columns
     * of 12 on both sides of where it enters. A column of 13 always does. The axis cannot rise above row 13.
     */
    public static int playable(Field field, Pair pair) {
        Mask occupied = field.occupied();
        int twelves = columnsOfAtLeast(12, occupied);
        int open = ALL_COLUMNS;
        if (twelves != 0) {
            open = columnsUpTo(twelves);
            if ((open & columnsOfAtLeast(11, occupied)) != 0 || (twelves & BESIDE_ENTRY) == BESIDE_ENTRY) {
                open = columnsUpTo(columnsOfAtLeast(13, occupied));
            }
        }
        return pair.isOneColor()
                ? of(open, open & open >> 1, 0, 0)
                : of(open, open & open >> 1, open & ~twelves, open & open << 1);
    }

    /** Every placement that pops something, and a few that do not. Nothing may be ready to pop on the field. */
    public static int mayPop(Field field, Pair pair) {
        Mask occupied = field.occupied();
        Mask landing = occupied.up().or(FLOOR).without(occupied);
        if (pair.isOneColor()) {
            Mask triggers = field.visible(pair.axis()).around();
            return landingOn(triggers, triggers, landing);
        }
        return landingOn(triggers(field.visible(pair.axis())), triggers(field.visible(pair.child())), landing);
    }

    /** One more puyo makes a group of four only next to a group of three, or next to two cells. */
    private static Mask triggers(Mask cells) {
        Mask nextToTwo = Neighbors.nextToTwo(cells);
        Mask middles = cells.and(nextToTwo);
        Mask groupsOfThree = middles.or(cells.and(middles.around()));
        return nextToTwo.or(groupsOfThree.around());
    }

    /** The placements that put the axis or the child on one of its triggers. */
    private static int landingOn(Mask axisTriggers, Mask childTriggers, Mask landing) {
        int axisBelow = axisTriggers.and(landing).columns();
        int axisAbove = axisTriggers.and(landing.up()).columns();
        int childBelow = childTriggers.and(landing).columns();
        int childAbove = childTriggers.and(landing.up()).columns();
        return of(
                axisBelow | childAbove,
                axisBelow | childBelow >> 1,
                axisAbove | childBelow,
                (axisBelow | childBelow << 1) & ALL_COLUMNS);
    }

    /** From the axis's columns for each rotation. */
    private static int of(int up, int right, int down, int left) {
        return up | right << Field.WIDTH | down << (2 * Field.WIDTH) | left << (3 * Field.WIDTH);
    }

    private static int columnsOfAtLeast(int height, Mask occupied) {
        return occupied.without(Mask.below(height - 1)).columns();
    }

    /** The columns that a pair passes, to the left and to the right, before it meets a blocked one. */
    private static int columnsUpTo(int blocked) {
        int open = ENTRY_COLUMN & ~blocked;
        for (int step = 1; step < Field.WIDTH; step++) {
            open |= (open << 1 | open >> 1) & ALL_COLUMNS & ~blocked;
        }
        return open;
    }
}
