package sumi.eval;

import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * A set of squares that the network reads as one input. Each is written as it lies along rank 1 or at a1.
 *
 * <p>Its contents are numbered in balanced ternary: the mover's disc is +1, the opponent's -1 and an empty square 0. So
 * handing over the turn just negates the number.
 */
enum Shape {
    CORNER_2X5("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2"),
    EDGE_AND_X_SQUARES("b2 a1 b1 c1 d1 e1 f1 g1 h1 g2"),
    EDGE_BLOCK("a1 c1 d1 c2 d2 e2 f2 e1 f1 h1"),
    RANK_2("a2 b2 c2 d2 e2 f2 g2 h2"),
    RANK_3("a3 b3 c3 d3 e3 f3 g3 h3"),
    RANK_4("a4 b4 c4 d4 e4 f4 g4 h4"),
    CORNER_3X3("a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    CORNER_TRIANGLE("a1 b1 c1 d1 a2 b2 c2 a3 b3 a4"),
    DIAGONAL_8("a1 b2 c3 d4 e5 f6 g7 h8"),
    DIAGONAL_7("g1 f2 e3 d4 c5 b6 a7"),
    DIAGONAL_6("f1 e2 d3 c4 b5 a6"),
    DIAGONAL_5("e1 d2 c3 b4 a5"),
    INNER_3X3("b2 c2 d2 b3 c3 d3 b4 c4 d4");

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] squares;

    Shape(String names) {
        squares = new int[(names.length() + 1) / 3];
        for (int digit = 0; digit < squares.length; digit++) {
            squares[digit] =
                    Move.parse(names.substring(3 * digit, 3 * digit + 2)).square();
        }
    }

    /** Copies of the others would make a file too large, and what they hold already tells much about the stage. */
    boolean isSmall() {
        return squares.length <= 8 || this == INNER_3X3;
    }

    /** Where a symmetry puts its squares, from the lowest digit to the highest. */
    int[] squares(Symmetry symmetry) {
        int[] moved = new int[squares.length];
        for (int digit = 0; digit < moved.length; digit++) {
            moved[digit] = symmetry.apply(new Move(squares[digit])).square();
        }
        return moved;
    }

    /**
     * For each configuration, counted from 0, the one that it becomes when {@code mirror} maps the shape onto itself. The
     * two must share their weights, or the evaluation would depend on how the board is turned. With {@code base} 3 a square
     * has three states; with 2 it is just marked or not.
     */
    int[] images(Symmetry mirror, int base) {
        int[] mirrored = squares(mirror);
        int[] images = new int[Math.powExact(base, squares.length)];
        for (int digit = 0, known = 1; digit < squares.length; digit++, known *= base) {
            int weight = 1;
            for (int other = 0; squares[other] != mirrored[digit]; other++) {
                weight *= base;
            }
            for (int configuration = known; configuration < base * known; configuration++) {
                images[configuration] = images[configuration - known] + weight;
            }
        }
        return images;
    }

    /** The same for a byte of each player's moves on an edge. */
    static int[] edgeMovesImages() {
        int[] mirrored = RANK_2.images(Symmetry.MIRROR_FILES, 2);
        int[] images = new int[1 << Short.SIZE];
        for (int moves = 0; moves < images.length; moves++) {
            images[moves] = mirrored[moves & 0xFF] | mirrored[moves >> Byte.SIZE] << Byte.SIZE;
        }
        return images;
    }
}
