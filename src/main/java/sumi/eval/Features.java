package sumi.eval;

import static sumi.eval.Block.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.Symmetry;

/**
 * The network's inputs. A position selects {@link #INPUTS} rows, in eight groups of nine.
 *
 * <p>A side's group is the 2x5 block at each of its ends, its five other {@link Shape}s, the two players' numbers of moves,
 * and their moves on its edge. A corner's group is its seven shapes, and where each player can move within its 3x3 block.
 *
 * <p>The inputs go member by member, so the shapes, which a move updates, come first. An input is kept as its row's offset
 * in a {@link Block}, so that reading a row takes no arithmetic. The offsets for an empty board, the origins, come from the
 * {@link RowLayout}.
 */
public final class Features {
    public static final int GROUPS = 8;
    public static final int MEMBERS = 9;
    public static final int INPUTS = MEMBERS * GROUPS;

    /** The sides' groups come first, and the corners' from here on. */
    static final int CORNERS = GROUPS / 2;

    /** The shapes' inputs, rounded up to whole vectors. */
    static final int UPDATED = 64;

    /** By square, then input: what the mover's disc there adds to the offset. */
    static final int[] DIGITS = new int[64 * UPDATED];

    static final int MAX_COUNTED_MOVES = 31;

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

    /** In the order of a file. */
    static final List<InputTable> TABLES = tables();

    private Features() {}

    public static int input(int group, int member) {
        return member * GROUPS + group;
    }

    /** Works out all of a position's inputs from scratch. */
    static void set(int[] origins, int[] inputs, int at, long player, long opponent) {
        int empties = Bitboards.empties(player, opponent);
        NetworkKernels.active().set(origins, inputs, at, player, opponent);
        long own = Kernels.active().mobility(player, opponent);
        setMoves(origins, inputs, at, empties, own, Kernels.active().mobility(opponent, player));
    }

    /** Fills in the inputs that depend on the legal moves, which cannot be updated disc by disc. */
    static void setMoves(int[] origins, int[] inputs, int at, int empties, long own, long other) {
        int first = at + MOVE_INPUTS;
        int firstOrigin = empties * INPUTS + MOVE_INPUTS;
        int mobility = origins[firstOrigin] + (count(own) * (MAX_COUNTED_MOVES + 1) + count(other)) * WIDTH;
        for (int side = 0; side < 4; side++) {
            inputs[first + side] = mobility;
        }
        setEdgeMoves(inputs, first + GROUPS, origins[firstOrigin + GROUPS], own, other);
        setAccess(inputs, first + CORNERS, origins[firstOrigin + CORNERS], own);
        setAccess(inputs, first + GROUPS + CORNERS, origins[firstOrigin + GROUPS + CORNERS], other);
    }

    private static void setEdgeMoves(int[] inputs, int at, int origin, long own, long other) {
        inputs[at] = origin + edgeMoves(own & 0xFF, other & 0xFF);
        inputs[at + 1] = origin + edgeMoves(own >>> 56, other >>> 56);
        inputs[at + 2] = origin + edgeMoves(Bitboards.fileA(own), Bitboards.fileA(other));
        inputs[at + 3] = origin + edgeMoves(Bitboards.fileA(own >>> 7), Bitboards.fileA(other >>> 7));
    }

    private static int edgeMoves(long own, long other) {
        return (int) (own | other << Byte.SIZE) * WIDTH;
    }

    private static void setAccess(int[] inputs, int at, int origin, long moves) {
        long turned = Long.reverse(moves);
        inputs[at] = origin + cornerBits(moves) * WIDTH;
        inputs[at + 1] = origin + cornerBits(Long.reverseBytes(turned)) * WIDTH;
        inputs[at + 2] = origin + cornerBits(Long.reverseBytes(moves)) * WIDTH;
        inputs[at + 3] = origin + cornerBits(turned) * WIDTH;
    }

    /** The 3x3 block at a1, as nine bits. */
    private static int cornerBits(long squares) {
        int ranks = (int) squares;
        return (ranks & 0b111) | (ranks >>> 5 & 0b111_000) | (ranks >>> 10 & 0b111_000_000);
    }

    private static int count(long moves) {
        return Math.min(Long.bitCount(moves), MAX_COUNTED_MOVES);
    }

    private static List<InputTable> tables() {
        List<InputTable> tables = new ArrayList<>();
        int[] counts =
                IntStream.range(0, Math.powExact(MAX_COUNTED_MOVES + 1, 2)).toArray();
        int[] access = Shape.CORNER_3X3.images(Symmetry.DIAGONAL, 2);
        tables.add(new InputTable(counts, 0, fourFrom(MOVE_INPUTS), true));
        tables.add(new InputTable(access, 0, fourFrom(MOVE_INPUTS + CORNERS), true));
        tables.add(new InputTable(access, 0, fourFrom(MOVE_INPUTS + GROUPS + CORNERS), true));
        // The symmetries come in pairs that put rank 1 on the same side, and the first four reach the four corners.
        int[] ends = IntStream.range(0, 8).map(i -> input(i / 2, i % 2)).toArray();
        tables.add(place(Shape.CORNER_2X5, Symmetry.IDENTITY, ends, 1));
        for (int index = 0; index < SIDE_SHAPES.size(); index++) {
            tables.add(place(SIDE_SHAPES.get(index), Symmetry.MIRROR_FILES, fourFrom(input(0, 2 + index)), 2));
        }
        for (int member = 0; member < CORNER_SHAPES.size(); member++) {
            tables.add(place(CORNER_SHAPES.get(member), Symmetry.DIAGONAL, fourFrom(input(CORNERS, member)), 1));
        }
        tables.add(new InputTable(Shape.edgeMovesImages(), 0, fourFrom(MOVE_INPUTS + GROUPS), false));
        return List.copyOf(tables);
    }

    /** Gives each input the shape as every {@code stride}-th symmetry puts it. {@code mirror} maps it onto itself. */
    private static InputTable place(Shape shape, Symmetry mirror, int[] inputs, int stride) {
        List<Symmetry> symmetries = List.of(Symmetry.values());
        for (int index = 0; index < inputs.length; index++) {
            int[] squares = shape.squares(symmetries.get(index * stride));
            for (int digit = 0; digit < squares.length; digit++) {
                DIGITS[squares[digit] * UPDATED + inputs[index]] = Math.powExact(3, digit) * WIDTH;
            }
        }
        int[] images = shape.images(mirror, 3);
        return new InputTable(images, images.length / 2, inputs, shape.isSmall());
    }

    private static int[] fourFrom(int input) {
        return new int[] {input, input + 1, input + 2, input + 3};
    }
}
