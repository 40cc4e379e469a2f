package sumi.puzzle.puyo.nazo;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.PlacementSet;

/** The depth-first search of one puzzle. After {@link #split}, any number of threads may search its branches. */
final class NazoSearch {
    /** A position and the {@link PackedLine} that led to it. */
    record Branch(NazoPosition position, long line) {}

    /** Up to 22³ branches: enough to keep many threads busy, and to measure progress by. */
    private static final int MAX_SPLIT_MOVES = 3;

    private static final int MAX_TABLE_BITS = 18;

    private final NazoPuzzle puzzle;
    private final GoalCheck check;
    private final GoalBound bound;
    private final SolutionCollector solutions;
    private final long enough;
    private final int length;
    private final int splitMoves;
    private final List<Branch> branches = new ArrayList<>();

    /** By move, and then by {@link Placement#index()}. */
    private final Placement[][] placements;

    /**
     * Positions with no solution, by hash, since pairs with a colour in common reach one position by many lines.
     * Positions are immutable and compared whole, so the threads share the table without a lock.
     */
    private final @Nullable NazoPosition[] unsolvable;

    private volatile boolean stopped;

    /** The search stops itself once it has {@code enough} solutions. */
    NazoSearch(NazoPuzzle puzzle, SolutionCollector solutions, long enough) {
        this.puzzle = puzzle;
        this.check = new GoalCheck(puzzle.goal());
        this.bound = new GoalBound(puzzle);
        this.solutions = solutions;
        this.enough = enough;
        this.length = puzzle.pairs().size();
        this.splitMoves = Math.clamp(length - 2L, 0, MAX_SPLIT_MOVES);
        this.placements = puzzle.pairs().stream().map(NazoSearch::byIndex).toArray(Placement[][]::new);
        this.unsolvable = new NazoPosition[1 << Math.min(3 * length, MAX_TABLE_BITS)];
    }

    /** Searches the first moves, and returns what is left to search. */
    List<Branch> split() {
        visit(new NazoPosition(puzzle.field(), 0, 0), PackedLine.EMPTY, splitMoves);
        return branches;
    }

    void search(Branch branch) {
        visit(branch.position(), branch.line(), length);
    }

    void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }

    /** Returns false if it proves the position unsolvable. Positions after {@code horizon} moves become branches. */
    private boolean visit(NazoPosition position, long line, int horizon) {
        if (position.field().isGameOver() || !bound.allows(position)) {
            return false;
        }
        if (stopped) {
            return true;
        }
        if (position.moves() == horizon) {
            branches.add(new Branch(position, line));
            return true;
        }
        if (position.moves() == length - 1) {
            return playLastPair(position, line);
        }
        int slot = position.hashCode() & (unsolvable.length - 1);
        if (position.equals(unsolvable[slot])) {
            return false;
        }
        boolean solvable = playPair(position, line, horizon);
        if (!solvable) {
            unsolvable[slot] = position;
        }
        return solvable;
    }

    private boolean playPair(NazoPosition position, long line, int horizon) {
        boolean solvable = false;
        int choices = PlacementSet.playable(position.field(), puzzle.pairs().get(position.moves()));
        for (; choices != 0; choices &= choices - 1) {
            int index = Integer.numberOfTrailingZeros(choices);
            NazoPosition next = check.play(position, placements[position.moves()][index]);
            if (next == null) {
                add(PackedLine.then(line, index));
            }
            solvable |= next == null || visit(next, PackedLine.then(line, index), horizon);
        }
        return solvable;
    }

    /** Nearly all placements are of the last pair, and most of those can be seen at once to pop nothing. */
    private boolean playLastPair(NazoPosition position, long line) {
        Pair pair = puzzle.pairs().getLast();
        int choices = PlacementSet.playable(position.field(), pair);
        if (needsNewGroup(position)) {
            choices &= PlacementSet.mayPop(position.field(), pair);
        }
        boolean solvable = false;
        for (; choices != 0; choices &= choices - 1) {
            int index = Integer.numberOfTrailingZeros(choices);
            if (check.play(position, placements[position.moves()][index]) == null) {
                add(PackedLine.then(line, index));
                solvable = true;
            }
        }
        return solvable;
    }

    /** True but for two cases: the given field may be ready to pop or already clear, and the number may be 0. */
    private boolean needsNewGroup(NazoPosition position) {
        return position.moves() > 0
                && (puzzle.goal().kind() == GoalKind.CLEAR || puzzle.goal().number() > 0);
    }

    private void add(long line) {
        solutions.add(line);
        // Reading the count makes the threads contend, so it is read only when it matters.
        if (enough != NazoSolver.ALL && solutions.count() >= enough) {
            stop();
        }
    }

    private static Placement[] byIndex(Pair pair) {
        return IntStream.range(0, Placement.INDEXES)
                .mapToObj(index -> Placement.ofIndex(pair, index))
                .toArray(Placement[]::new);
    }
}
