package sumi.database;

/**
 * Games are numbered from 1, and indexed in blocks of consecutive numbers. New games touch only the last block, so an
 * import costs the same however many are there already.
 */
final class Blocks {
    static final int ROW_BITS = 14;
    static final int GAMES_IN_A_BLOCK = 1 << ROW_BITS;

    private Blocks() {}

    static int blockOf(int game) {
        return (game - 1) / GAMES_IN_A_BLOCK;
    }

    static int rowOf(int game) {
        return (game - 1) % GAMES_IN_A_BLOCK;
    }

    static int gameAt(int block, int row) {
        return block * GAMES_IN_A_BLOCK + row + 1;
    }
}
