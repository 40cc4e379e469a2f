package sumi.eval;

import static sumi.eval.Network.PRODUCTS;
import static sumi.eval.Network.WIDTH;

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
        int[] sums = new int[WIDTH];
        int[] own = board.moves();
        int[] other = new ArrayBoard(position.withTurnPassed()).moves();
        for (int i = 0; i < 4; i++) {
            addGroup(sums, sideRows(position, i, own, other));
            addGroup(sums, cornerRows(position, SYMMETRIES[i], own, other));
        }
        return Math.clamp(head(sums, position.empties()), 1 - Score.MAX, Score.MAX - 1);
    }

    private static int[] sideRows(Position position, int side, int[] own, int[] other) {
        int[] rows = new int[Features.MEMBERS];
        rows[0] = row(position, 0, SHAPES[0], SYMMETRIES[2 * side + 1]);
        for (int member = 1; member < 7; member++) {
            rows[member] = row(position, Features.input(0, member), SHAPES[member - 1], SYMMETRIES[2 * side]);
        }
        rows[7] = Features.MOBILITY_ROWS + 32 * Math.min(31, own.length) + Math.min(31, other.length);
        int[] edge = IntStream.range(0, 8)
                .map(file -> SYMMETRIES[2 * side].apply(new Move(file)).square())
                .toArray();
        rows[8] = Features.EDGE_MOVES_ROWS + access(edge, own) + 256 * access(edge, other);
        return rows;
    }

    private static int[] cornerRows(Position position, Symmetry corner, int[] own, int[] other) {
        int[] rows = new int[Features.MEMBERS];
        for (int member = 0; member < 7; member++) {
            rows[member] = row(position, Features.input(Features.CORNERS, member), SHAPES[6 + member], corner);
        }
        rows[7] = Features.OWN_ACCESS_ROWS + access(Shape.CORNER_3X3.squares(corner), own);
        rows[8] = Features.OTHER_ACCESS_ROWS + access(Shape.CORNER_3X3.squares(corner), other);
        return rows;
    }

    private static int row(Position position, int input, Shape shape, Symmetry placement) {
        int row = Features.row(Features.CENTRES[input]);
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

    private void addGroup(int[] sums, int[] rows) {
        for (int lane = 0; lane < WIDTH; lane++) {
            int sum = 0;
            for (int row : rows) {
                sum = Math.clamp(sum + network.rows[Features.offset(row) + lane], -128, 127);
            }
            sums[lane] += Math.max(0, sum);
        }
    }

    private int head(int[] sums, int empties) {
        int head = Network.head(empties) * Network.HEAD_SIZE;
        int output = network.heads[head + Network.OUTPUT_BIAS];
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            int sum = network.heads[head + Network.UNIT_BIASES + unit];
            for (int pair = 0; pair < PRODUCTS; pair++) {
                int left = Math.clamp(sums[2 * pair] + network.biases[empties * WIDTH + pair], 0, 255);
                int right = Math.clamp(sums[2 * pair + 1] + network.biases[empties * WIDTH + PRODUCTS + pair], 0, 255);
                sum += (left * right + 128) / 256 * network.heads[head + pair * Network.HIDDEN + unit];
            }
            output += Math.max(0, sum) / 256 * network.heads[head + Network.UNIT_WEIGHTS + unit];
        }
        return Math.floorDiv(output, 1024);
    }
}
