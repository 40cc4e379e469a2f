package sumi.puzzle.just10;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import sumi.puzzle.grid.Grid;

/**
 * Plays a line to its end by a narrow, slightly random beam search.
 *
 * <p>Large digits can go only together with small ones. Among lines of one length, the one that has cleared the fewest
 * cells has kept the most small digits. So a line is rated higher for fewer cells cleared, and for more moves open.
 */
final class FruitBeam {
    private static final int WIDTH = 10;
    private static final long CELL_COST = 1L << 40;
    private static final long OPEN_MOVE_BONUS = CELL_COST * 6 / 100;
    private static final long NOISE = CELL_COST / 5;

    /** The cells' costs are random in their low bits, so their sum also serves as the position's hash. */
    private record Node(FruitLine line, long cost) {}

    private record Candidate(FruitLine parent, int move, long cost, long value) {}

    private final FruitMoveFinder finder;
    private final RandomGenerator random;
    private final long[][] costs;

    /** The best successors so far, with the worst of them at the head. */
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>(Comparator.comparingLong(Candidate::value));

    private boolean droppedAny;

    FruitBeam(Grid board, RandomGenerator random) {
        this.finder = new FruitMoveFinder(board);
        this.random = random;
        this.costs = new long[board.rows()][board.columns()];
    }

    /** Once out of time, it narrows to one line and plays that to its end. */
    FruitLine complete(FruitLine start, BooleanSupplier outOfTime) {
        drawCosts();
        droppedAny = false;
        FruitLine best = start;
        for (List<Node> nodes = List.of(new Node(start, 0)); !nodes.isEmpty(); nodes = takeCandidates()) {
            int width = outOfTime.getAsBoolean() ? 1 : WIDTH;
            for (Node node : nodes) {
                if (expand(node, width) == 0 && node.line().cellsLeft() < best.cellsLeft()) {
                    best = node.line();
                }
            }
        }
        return best;
    }

    /** Whether the last search tried every line, so that its result is the best there is. */
    boolean wasExhaustive() {
        return !droppedAny;
    }

    private void drawCosts() {
        for (long[] row : costs) {
            for (int column = 0; column < row.length; column++) {
                row[column] = CELL_COST + random.nextLong(-NOISE, NOISE);
            }
        }
    }

    /** Returns the node's number of moves. Its successors are rated by that number, as theirs is not known yet. */
    private int expand(Node node, int width) {
        int moves = finder.find(node.line().position);
        for (int i = 0; i < moves; i++) {
            int move = finder.move(i);
            long cost = node.cost() + costOf(move, node.line().position);
            long value = moves * OPEN_MOVE_BONUS - cost;
            boolean full = candidates.size() == width;
            droppedAny |= full;
            if ((!full || value > candidates.element().value()) && isNew(cost)) {
                if (full) {
                    candidates.remove();
                }
                candidates.add(new Candidate(node.line(), move, cost, value));
            }
        }
        return moves;
    }

    private long costOf(int move, long[] position) {
        long columns = FruitMove.columns(move);
        long cost = 0;
        for (int row = FruitMove.top(move); row <= FruitMove.bottom(move); row++) {
            for (long cells = position[row] & columns; cells != 0; cells &= cells - 1) {
                cost += costs[row][Long.numberOfTrailingZeros(cells)];
            }
        }
        return cost;
    }

    private boolean isNew(long cost) {
        for (Candidate candidate : candidates) {
            if (candidate.cost() == cost) {
                return false;
            }
        }
        return true;
    }

    /** Best first, so that few of the later successors get into the queue at all. */
    private List<Node> takeCandidates() {
        List<Node> nodes = new ArrayList<>(candidates.size());
        while (!candidates.isEmpty()) {
            Candidate candidate = candidates.remove();
            nodes.add(new Node(candidate.parent().then(candidate.move()), candidate.cost()));
        }
        return nodes.reversed();
    }
}
