package sumi.search.exact;

/**
 * One node's moves, played. A move's key is its cost above its number, and the moves are tried by rising keys. Most nodes
 * need only the first, so each is picked when its turn comes, by arithmetic: sorting would mispredict many branches.
 */
final class Children {
    static final int NUMBER_BITS = 4;
    private static final int NUMBERS = 1 << NUMBER_BITS;

    /** The first this many keys are always written. Those of no move are {@link #UNUSED} or more. */
    static final int BATCH = 8;

    static final int UNUSED = 1 << 20;

    /** Where the mover's discs after each move start in {@link #words}, and the replies to it. The keys come first. */
    static final int MOVERS = NUMBERS;

    static final int REPLIES = 2 * NUMBERS;

    /** Open to a rater that writes whole vectors. */
    final long[] words = new long[3 * NUMBERS];

    void clear() {
        for (int number = 0; number < BATCH; number++) {
            words[number] = UNUSED;
        }
    }

    /** Returns the move's key. */
    int put(int number, int cost, long mover, long replies) {
        int key = (cost << NUMBER_BITS) | number;
        words[number] = key;
        words[MOVERS + number] = mover;
        words[REPLIES + number] = replies;
        return key;
    }

    long mover(int key) {
        return words[MOVERS + (key & (NUMBERS - 1))];
    }

    long replies(int key) {
        return words[REPLIES + (key & (NUMBERS - 1))];
    }

    /** The key that follows this one, among {@code count} moves. */
    int after(int key, int count) {
        // Taking this away makes the next key the least: those up to this one wrap round to the top.
        int shift = key + 1 + Integer.MIN_VALUE;
        int least = Math.min(leastOfFour(0, shift), leastOfFour(4, shift));
        for (int number = BATCH; number < count; number++) {
            least = Math.min(least, (int) words[number] - shift);
        }
        return least + shift;
    }

    private int leastOfFour(int from, int shift) {
        return Math.min(
                Math.min((int) words[from] - shift, (int) words[from + 1] - shift),
                Math.min((int) words[from + 2] - shift, (int) words[from + 3] - shift));
    }
}
