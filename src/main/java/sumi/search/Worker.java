package sumi.search;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.board.Bitboards;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.search.Cut.CutKind;

/**
 * One thread's share of a search, with all the scratch space that it needs.
 *
 * <p>That space is indexed by the number of empty squares, which falls along any line. A worker that waits at a node helps
 * only below that node, so it never overwrites what it still needs.
 */
final class Worker {
    private static final int LEVELS = 65;
    private static final int MIN_SPLIT_DEPTH = 4;

    /** Reading the clock costs about as much as a node. */
    private static final int CHECKS_PER_CLOCK_READING = 8;

    private final Team team;
    private final int number;
    private final Evaluator evaluator;
    private final MidgameSearch midgame;
    private final EndgameSearch endgame;
    private final MoveList[] moveLists = new MoveList[LEVELS];
    private final SplitPoint[] splitPoints = new SplitPoint[LEVELS];

    /** The nearest split point above the node being searched. */
    private @Nullable SplitPoint current;

    private @Nullable Consumer<Cut> cutListener;
    private int checks;

    Worker(Team team, int number, TranspositionTable table, Evaluator evaluator, Margins orderingMargins) {
        this.team = team;
        this.number = number;
        this.evaluator = evaluator;
        midgame = new MidgameSearch(this, table, evaluator, orderingMargins);
        endgame = new EndgameSearch(this, table, evaluator, midgame, orderingMargins);
        for (int level = 0; level < LEVELS; level++) {
            moveLists[level] = new MoveList();
            splitPoints[level] = new SplitPoint(moveLists[level], orderingMargins);
        }
    }

    /** A midgame search. Its result means nothing if {@link #isAborted} afterwards. */
    int search(long player, long opponent, int depth, int alpha, int beta, Margins margins) {
        evaluator.set(player, opponent);
        return midgame.search(player, opponent, midgame.evaluate(player, opponent), depth, alpha, beta, margins);
    }

    /** See {@link MidgameSearch#searchRoot}. */
    int searchRoot(long player, long opponent, int depth, Margins margins) {
        evaluator.set(player, opponent);
        return midgame.searchRoot(player, opponent, depth, margins);
    }

    /** A null-window search in {@link Score} units, to the game's end if {@code depth} reaches it. */
    int test(long player, long opponent, int depth, int beta, Margins margins) {
        if (depth < Bitboards.empties(player, opponent)) {
            return search(player, opponent, depth, beta - 1, beta, margins);
        }
        evaluator.set(player, opponent);
        return endgame.test(player, opponent, Math.ceilDiv(beta, Score.DISC), margins) * Score.DISC;
    }

    /**
     * Whether the node being searched is no longer wanted. Once true it stays true for that node, so a result may be used
     * and stored if this is false after it came.
     */
    boolean isAborted() {
        if (++checks % CHECKS_PER_CLOCK_READING == 0) {
            team.checkLimits();
        }
        return team.isHalted() || (current != null && current.isMoot());
    }

    void listenToCuts(Consumer<Cut> listener) {
        cutListener = listener;
    }

    /** Notes a {@link Cut}, if anyone listens. */
    void noteCut(CutKind kind, long player, long opponent, int depth, int beta, boolean reachesBeta) {
        if (cutListener != null) {
            cutListener.accept(new Cut(kind, new Position(player, opponent, Color.BLACK), depth, beta, reachesBeta));
        }
    }

    boolean hasTeam() {
        return team.size() > 1;
    }

    /** Whether a midgame node this deep is worth splitting. */
    boolean sharesMidgame(int depth) {
        return depth >= MIN_SPLIT_DEPTH && hasTeam();
    }

    /** By empties. */
    SplitPoint[] splitPoints() {
        return splitPoints;
    }

    MoveList moveList(int empties) {
        return moveLists[empties];
    }

    long nodes() {
        return midgame.nodes() + endgame.nodes();
    }

    long teamNodes() {
        return team.nodes();
    }

    void clear() {
        midgame.clear();
        endgame.clear();
    }

    /** Tests some moves of a midgame position with whichever threads are free, and returns their best bound. */
    int testTogether(long player, long opponent, List<Move> moves, int depth, int beta, Margins margins) {
        int empties = Bitboards.empties(player, opponent);
        MoveList list = moveLists[empties];
        list.start(player, opponent);
        moves.forEach(move -> list.addAll(1L << move.square()));
        evaluator.set(player, opponent);
        midgame.evaluate(list, list.squares(0));
        return split(0, empties, depth, beta, margins).best();
    }

    /**
     * Searches the moves of this level's list from {@code from} on, with whichever threads are free. The evaluator must
     * stand on the node, and in the midgame the moves must have their static scores.
     */
    SplitPoint split(int from, int empties, int depth, int beta, Margins margins) {
        SplitPoint split = splitPoints[empties];
        split.open(current, from, depth, beta, margins);
        team.toggleOffer(number, empties);
        while (searchOneMove(split, null)) {
            // The owner takes moves like anyone else.
        }
        team.toggleOffer(number, empties);
        for (int idle = 0; !split.isFinished(); ) {
            idle = help(split) ? 0 : team.idle(idle);
        }
        return split;
    }

    /** Searches one move of the largest node on offer, under {@code ancestor} if one is given; false if there is none. */
    boolean help(@Nullable SplitPoint ancestor) {
        SplitPoint largest = team.largestOffer(ancestor);
        return largest != null && searchOneMove(largest, ancestor);
    }

    private boolean searchOneMove(SplitPoint split, @Nullable SplitPoint ancestor) {
        int square = split.take(ancestor);
        if (square == SplitPoint.NOTHING_LEFT) {
            return false;
        }
        SplitPoint outer = current;
        current = split;
        int score = 0;
        try {
            score = testMove(split, square);
        } catch (RuntimeException | Error e) {
            // The move must still be handed back, or its owner would wait for ever.
            team.fail(e);
        }
        if (isAborted()) {
            split.abandon();
        } else {
            split.finish(square, score);
        }
        current = outer;
        return true;
    }

    /** Goes on as the node would alone, with all that its list knows of the move. */
    private int testMove(SplitPoint split, int square) {
        MoveList list = split.moves();
        int empties = Bitboards.empties(list.player(), list.opponent());
        // The owner's evaluator still stands on the node.
        if (split != splitPoints[empties]) {
            evaluator.set(list.player(), list.opponent());
        }
        int beta = split.beta();
        return split.depth() < empties
                ? midgame.searchAfter(list, square, empties, split.depth() - 1, beta - 1, beta, split.margins())
                : endgame.testAfter(list, square, empties, beta / Score.DISC, split.margins()) * Score.DISC;
    }
}
