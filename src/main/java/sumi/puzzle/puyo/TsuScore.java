package sumi.puzzle.puyo;

/** The scoring tables of Puyo Puyo Tsu. */
final class TsuScore {
    static final int POINTS_PER_GARBAGE = 70;

    private static final int POINTS_PER_CELL = 10;
    private static final int MAX_MULTIPLIER = 999;

    private TsuScore() {}

    /** The multiplier of a chain's step, counted from 1. */
    static int multiplier(int step, int colors, int groupBonuses) {
        return Math.clamp(chainPower(step) + colorBonus(colors) + (long) groupBonuses, 1, MAX_MULTIPLIER);
    }

    static int points(int popped, int multiplier) {
        return POINTS_PER_CELL * popped * multiplier;
    }

    /** 0, 2, 3, 4, 5, 6, 7 for sizes 4 to 10, and then 10. */
    static int groupBonus(int size) {
        if (size == ClusterMethod.POP_SIZE) {
            return 0;
        }
        return size <= 10 ? size - 3 : 10;
    }

    /** 0, 8, 16, 32, and then 32 more each step. */
    private static int chainPower(int step) {
        return step <= 3 ? 8 * (step - 1) : 32 * (step - 3);
    }

    /** 0, 3, 6, 12, 24. */
    private static int colorBonus(int colors) {
        return colors == 1 ? 0 : 3 << (colors - 2);
    }
}
