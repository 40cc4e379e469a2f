package sumi.board;

/** The eight ways to turn or mirror the board. */
public enum Symmetry {
    IDENTITY(false, false, false),
    MIRROR_FILES(true, false, false),
    MIRROR_RANKS(false, true, false),
    HALF_TURN(true, true, false),
    DIAGONAL(false, false, true),
    QUARTER_TURN_LEFT(true, false, true),
    QUARTER_TURN_RIGHT(false, true, true),
    ANTI_DIAGONAL(true, true, true);

    private final boolean mirrorsFiles;
    private final boolean mirrorsRanks;
    private final boolean transposes;

    Symmetry(boolean mirrorsFiles, boolean mirrorsRanks, boolean transposes) {
        this.mirrorsFiles = mirrorsFiles;
        this.mirrorsRanks = mirrorsRanks;
        this.transposes = transposes;
    }

    /** The symmetry that turns a position into the one form that all eight of its images share. */
    public static Symmetry canonical(Position position) {
        Symmetry best = IDENTITY;
        long least = position.player();
        for (Symmetry symmetry : values()) {
            long image = symmetry.apply(position.player());
            if (image < least
                    || (image == least && symmetry.apply(position.opponent()) < best.apply(position.opponent()))) {
                best = symmetry;
                least = image;
            }
        }
        return best;
    }

    public long apply(long squares) {
        long image = mirrorsFiles ? Long.reverseBytes(Long.reverse(squares)) : squares;
        image = mirrorsRanks ? Long.reverseBytes(image) : image;
        return transposes ? transpose(image) : image;
    }

    public Move apply(Move move) {
        return move.isPass() ? move : new Move(Long.numberOfTrailingZeros(apply(move.bit())));
    }

    public Position apply(Position position) {
        return new Position(apply(position.player()), apply(position.opponent()), position.toMove());
    }

    public Symmetry inverse() {
        return switch (this) {
            case QUARTER_TURN_LEFT -> QUARTER_TURN_RIGHT;
            case QUARTER_TURN_RIGHT -> QUARTER_TURN_LEFT;
            default -> this;
        };
    }

    /** Swaps cells, then 2x2 blocks, then 4x4 blocks across the a1-h8 diagonal. */
    private static long transpose(long squares) {
        long cells = swap(squares, 0x00AA00AA00AA00AAL, 7);
        long blocks = swap(cells, 0x0000CCCC0000CCCCL, 14);
        return swap(blocks, 0x00000000F0F0F0F0L, 28);
    }

    private static long swap(long squares, long mask, int distance) {
        long differing = (squares ^ (squares >>> distance)) & mask;
        return squares ^ differing ^ (differing << distance);
    }
}
