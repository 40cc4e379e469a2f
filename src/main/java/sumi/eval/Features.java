package sumi.eval;

import static sumi.eval.Network.WIDTH;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.Symmetry;

/**
 * The network's inputs. A position selects {@link #INPUTS} rows of one table, in eight groups of nine.
 *
 * <p>A side's group is the 2x5 block at each of its ends, its five other {@link Shape}s, the two players' numbers of moves,
 * and their moves on its edge. A corner's group is its seven shapes, and where each player can move within its 3x3 block.
 *
 * <p>The inputs go member by member, so the shapes, which a move updates, come first. An input is kept as its row's offset
 * in the table, so that reading a row takes no arithmetic.
 */
public final class Features {
    public static final int GROUPS = 8;
    public static final int MEMBERS = 9;
    public static final int INPUTS = MEMBERS * GROUPS;

    /** The sides' groups come first, and the corners' from here on. */
    static final int CORNERS = GROUPS / 2;

    /** The shapes' inputs, rounded up to whole vectors. */
    static final int UPDATED = 64;

    /** By input, the offset for an empty board, which lies in the middle of a shape's rows. */
    static final int[] CENTRES = new int[UPDATED];

    /** By square, then input: what the mover's disc there adds to the offset. */
    static final int[] DIGITS = new int[64 * UPDATED];

    static final int MAX_COUNTED_MOVES = 31;
    static final int MOBILITY_ROWS = 0;
    static final int OWN_ACCESS_ROWS = 32 * 32;
    static final int OTHER_ACCESS_ROWS = OWN_ACCESS_ROWS + 512;
    static final int EDGE_MOVES_ROWS;

    /** By row, its number among the rows that are distinct once mirror images are merged. */
    static final int[] SHARED;

    static final int ROWS;
    public static final int DISTINCT_ROWS;

    /** A side's members after its two 2x5 blocks. */
    static final List<Shape> SIDE_SHAPES =
            List.of(Shape.EDGE_AND_X_SQUARES, Shape.EDGE_BLOCK, Shape.RANK_2, Shape.RANK_3, Shape.RANK_4);

    static final List<Shape> CORNER_SHAPES = List.of(
            Shape.CORNER_3X3,
            Shape.CORNER_TRIANGLE,
            Shape.DIAGONAL_8,
            Shape.DIAGONAL_7,
            Shape.DIAGONAL_6,
            Shape.DIAGONAL_5,
            Shape.INNER_3X3);

    /** The two members that depend on the legal moves start here. */
    private static final int MOVE_INPUTS = INPUTS - 2 * GROUPS;

    static {
        Numbering rows = new Numbering();
        rows.add(IntStream.range(0, OWN_ACCESS_ROWS).toArray());
        rows.add(Shape.CORNER_3X3.images(Symmetry.DIAGONAL, 2));
        rows.add(Shape.CORNER_3X3.images(Symmetry.DIAGONAL, 2));
        // The symmetries come in pairs that put rank 1 on the same side, and the first four reach the four corners.
        Symmetry[] symmetries = Symmetry.values();
        int centre = rows.add(Shape.CORNER_2X5.images(Symmetry.IDENTITY, 3));
        for (int i = 0; i < symmetries.length; i++) {
            place(input(i / 2, i % 2), centre, Shape.CORNER_2X5.squares(symmetries[i]));
        }
        for (int index = 0; index < SIDE_SHAPES.size(); index++) {
            Shape shape = SIDE_SHAPES.get(index);
            centre = rows.add(shape.images(Symmetry.MIRROR_FILES, 3));
            for (int side = 0; side < 4; side++) {
                place(input(side, 2 + index), centre, shape.squares(symmetries[2 * side]));
            }
        }
        for (int member = 0; member < CORNER_SHAPES.size(); member++) {
            Shape shape = CORNER_SHAPES.get(member);
            centre = rows.add(shape.images(Symmetry.DIAGONAL, 3));
            for (int corner = 0; corner < 4; corner++) {
                place(input(CORNERS + corner, member), centre, shape.squares(symmetries[corner]));
            }
        }
        EDGE_MOVES_ROWS = rows.shared.length;
        rows.add(Shape.edgeMovesImages());
        SHARED = rows.shared;
        ROWS = SHARED.length;
        DISTINCT_ROWS = rows.distinct;
    }

    private final int[] inputs = new int[INPUTS];

    /** Writes a position's rows, numbered among the distinct ones. */
    public void distinctRows(long player, long opponent, int[] rows) {
        NetworkKernels.active().set(inputs, 0, player, opponent);
        setMoves(
                inputs,
                0,
                Kernels.active().mobility(player, opponent),
                Kernels.active().mobility(opponent, player));
        for (int input = 0; input < INPUTS; input++) {
            rows[input] = SHARED[row(inputs[input])];
        }
    }

    public static int input(int group, int member) {
        return member * GROUPS + group;
    }

    static int offset(int row) {
        return Network.PADDING + row * WIDTH;
    }

    /** The padding is less than a row. */
    static int row(int offset) {
        return offset / WIDTH;
    }

    /** Fills in the inputs that depend on the legal moves, which cannot be updated disc by disc. */
    static void setMoves(int[] inputs, int at, long own, long other) {
        int first = at + MOVE_INPUTS;
        int mobility = offset(MOBILITY_ROWS + count(own) * (MAX_COUNTED_MOVES + 1) + count(other));
        for (int side = 0; side < 4; side++) {
            inputs[first + side] = mobility;
        }
        setEdgeMoves(inputs, first + GROUPS, own, other);
        setAccess(inputs, first + CORNERS, OWN_ACCESS_ROWS, own);
        setAccess(inputs, first + GROUPS + CORNERS, OTHER_ACCESS_ROWS, other);
    }

    private static void setEdgeMoves(int[] inputs, int at, long own, long other) {
        inputs[at] = edgeMoves(own & 0xFF, other & 0xFF);
        inputs[at + 1] = edgeMoves(own >>> 56, other >>> 56);
        inputs[at + 2] = edgeMoves(Bitboards.fileA(own), Bitboards.fileA(other));
        inputs[at + 3] = edgeMoves(Bitboards.fileA(own >>> 7), Bitboards.fileA(other >>> 7));
    }

    private static int edgeMoves(long own, long other) {
        return offset(EDGE_MOVES_ROWS + (int) (own | other << Byte.SIZE));
    }

    private static void setAccess(int[] inputs, int at, int firstRow, long moves) {
        long turned = Long.reverse(moves);
        inputs[at] = offset(firstRow + cornerBits(moves));
        inputs[at + 1] = offset(firstRow + cornerBits(Long.reverseBytes(turned)));
        inputs[at + 2] = offset(firstRow + cornerBits(Long.reverseBytes(moves)));
        inputs[at + 3] = offset(firstRow + cornerBits(turned));
    }

    /** The 3x3 block at a1, as nine bits. */
    private static int cornerBits(long squares) {
        int ranks = (int) squares;
        return (ranks & 0b111) | (ranks >>> 5 & 0b111_000) | (ranks >>> 10 & 0b111_000_000);
    }

    private static int count(long moves) {
        return Math.min(Long.bitCount(moves), MAX_COUNTED_MOVES);
    }

    private static void place(int input, int centre, int[] squares) {
        CENTRES[input] = offset(centre);
        for (int digit = 0; digit < squares.length; digit++) {
            DIGITS[squares[digit] * UPDATED + input] = Math.powExact(3, digit) * WIDTH;
        }
    }

    /** Gives out rows block by block. */
    private static final class Numbering {
        private int[] shared = new int[0];
        private int distinct;

        /** Adds a row for each configuration, whose mirror images are given, and returns the middle one. */
        int add(int[] images) {
            int first = shared.length;
            shared = Arrays.copyOf(shared, first + images.length);
            for (int row = 0; row < images.length; row++) {
                shared[first + row] = images[row] < row ? shared[first + images[row]] : distinct++;
            }
            return first + images.length / 2;
        }
    }
}
