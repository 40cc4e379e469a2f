package sumi.eval;

import static sumi.eval.Block.PRODUCTS;
import static sumi.eval.Block.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import sumi.board.ArrayBoard;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;

/** The evaluation from scratch, square by square and lane by lane. */
public record NaiveEvaluation(Network network) {
    private static final Shape[] SHAPES = Shape.values();
    private static final Symmetry[] SYMMETRIES = Symmetry.values();

    public int evaluate(Position position) {
        ArrayBoard board = new ArrayBoard(position);
        if (board.isOver()) {
            return board.finalScore() * Score.DISC;
        }
        if (board.moves().length == 0) {
            return -evaluate(position.withTurnPassed());
        }
        int[] own = board.moves();
        int[] other = new ArrayBoard(position.withTurnPassed()).moves();
        int score = 0;
        for (Block block : network.blocks) {
            int[] sums = new int[WIDTH];
            for (int i = 0; i < 4; i++) {
                addGroup(block, sums, position, 0, sideRows(position, i, own, other));
                addGroup(block, sums, position, Features.CORNERS, cornerRows(position, SYMMETRIES[i], own, other));
            }
            score += head(block, sums, position.empties());
        }
        return Math.clamp(score, 1 - Score.MAX, Score.MAX - 1);
    }

    private static int[] sideRows(Position position, int side, int[] own, int[] other) {
        int[] rows = new int[Features.MEMBERS];
        rows[0] = row(position, SHAPES[0], SYMMETRIES[2 * side + 1]);
        for (int member = 1; member < 7; member++) {
            rows[member] = row(position, SHAPES[member - 1], SYMMETRIES[2 * side]);
        }
        rows[7] = 32 * Math.min(31, own.length) + Math.min(31, other.length);
        int[] edge = IntStream.range(0, 8)
                .map(file -> SYMMETRIES[2 * side].apply(new Move(file)).square())
                .toArray();
        rows[8] = access(edge, own) + 256 * access(edge, other);
        return rows;
    }

    private static int[] cornerRows(Position position, Symmetry corner, int[] own, int[] other) {
        int[] rows = new int[Features.MEMBERS];
        for (int member = 0; member < 7; member++) {
            rows[member] = row(position, SHAPES[6 + member], corner);
        }
        rows[7] = access(Shape.CORNER_3X3.squares(corner), own);
        rows[8] = access(Shape.CORNER_3X3.squares(corner), other);
        return rows;
    }

    private static int row(Position position, Shape shape, Symmetry placement) {
        int row = 0;
        int weight = 1;
        for (int square : shape.squares(placement)) {
            row += weight
                    * position.discAt(square)
                            .map(disc -> disc == position.toMove() ? 1 : -1)
                            .orElse(0);
            weight *= 3;
        }
        return row;
    }

    private static int access(int[] squares, int[] moves) {
        int bits = 0;
        int weight = 1;
        for (int square : squares) {
            bits += Arrays.stream(moves).anyMatch(move -> move == square) ? weight : 0;
            weight *= 2;
        }
        return bits;
    }

    /** Each of {@code rows} counts from its member's row for an empty board. */
    private void addGroup(Block block, int[] sums, Position position, int group, int[] rows) {
        for (int lane = 0; lane < WIDTH; lane++) {
            int sum = 0;
            for (int member = 0; member < rows.length; member++) {
                int origin = network.origins[position.empties() * Features.INPUTS + Features.input(group, member)];
                sum = Math.clamp(sum + block.rows[origin + rows[member] * WIDTH + lane], -128, 127);
            }
            sums[lane] += Math.max(0, sum);
        }
    }

    private static int head(Block block, int[] sums, int empties) {
        int head = Network.head(empties) * Block.HEAD_SIZE;
        int output = block.heads[head + Block.OUTPUT_BIAS];
        for (int unit = 0; unit < Block.HIDDEN; unit++) {
            int sum = block.heads[head + Block.UNIT_BIASES + unit];
            for (int pair = 0; pair < PRODUCTS; pair++) {
                int left = Math.clamp(sums[2 * pair] + block.biases[empties * WIDTH + pair], 0, 255);
                int right = Math.clamp(sums[2 * pair + 1] + block.biases[empties * WIDTH + PRODUCTS + pair], 0, 255);
                sum += (left * right + 128) / 256 * block.heads[head + pair * Block.HIDDEN + unit];
            }
            output += Math.max(0, sum) / 256 * block.heads[head + Block.UNIT_WEIGHTS + unit];
        }
        return Math.floorDiv(output, 1024);
    }
}
