package sumi.search;

import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.search.Cut.CutKind;

/**
 * Principal variation search to a depth short of the game's end, with Multi-ProbCut. Fail-soft; a pass costs no depth.
 *
 * <p>Every node knows its static score before it is searched: its parent needed that to order the moves, and most
 * hopeless moves are dropped on it alone.
 */
final class MidgameSearch {
    /** Of two equally good moves, the one that leaves fewer replies has the smaller tree. */
    private static final Tunable REPLY_COST = Tunable.of("replyCost", 35, 10);

    /** Up to this depth, evaluating all moves costs about as much as searching one. */
    private static final int MAX_DEPTH_TO_GUESS = 4;

    /** A guessed move goes first if its static score is this far above the window. */
    private static final Tunable GUESS_LEAD = Tunable.of("guessLead", Score.DISC, 32);

    /**
     * A ProbCut search is tried only if the static score already lies a share of the margin from the window. The share is
     * this over the depth plus one: a deep node has more to save, so worse odds are worth a try there.
     */
    private static final Tunable PROBCUT_LEAD = Tunable.of("probCutLead", 7.5, 1.5);

    private static final int NO_CUT = Integer.MIN_VALUE;

    private final Worker worker;
    private final TranspositionTable table;
    private final Evaluator evaluator;
    private final SquareGains gains = new SquareGains();

    private Margins margins;
    private long nodes;

    MidgameSearch(Worker worker, TranspositionTable table, Evaluator evaluator, Margins margins) {
        this.worker = worker;
        this.table = table;
        this.evaluator = evaluator;
        this.margins = margins;
    }

    long nodes() {
        return nodes;
    }

    void clear() {
        gains.clear();
    }

    /** Searches the position that the evaluator stands on, whose static score is {@code staticScore}. */
    int search(long player, long opponent, int staticScore, int depth, int alpha, int beta, Margins margins) {
        this.margins = margins;
        return depth == 0
                ? staticScore
                : search(
                        player, opponent, Kernels.active().mobility(player, opponent), staticScore, depth, alpha, beta);
    }

    /** Searches on from an evaluated move of that position. The window and the score are its mover's. */
    int searchAfter(MoveList list, int square, int empties, int depth, int alpha, int beta, Margins margins) {
        this.margins = margins;
        return descend(list, square, empties, depth, alpha, beta);
    }

    /** Scores a position that has a move, with a full window, and leaves its best move in the table. */
    int searchRoot(long player, long opponent, int depth, Margins margins) {
        this.margins = margins;
        long moves = Kernels.active().mobility(player, opponent);
        int staticScore = evaluate(player, opponent);
        return searchMoves(player, opponent, moves, 0, staticScore, depth, -Score.INFINITE, Score.INFINITE);
    }

    /** The static score of the position that the evaluator stands on. It counts as a node. */
    int evaluate(long player, long opponent) {
        nodes++;
        return evaluator.evaluate(player, opponent);
    }

    /** Gives these moves their static scores. Each counts as a node. */
    void evaluate(MoveList list, long squares) {
        nodes += Long.bitCount(squares);
        list.evaluate(evaluator, squares);
    }

    private int search(long player, long opponent, long moves, int staticScore, int depth, int alpha, int beta) {
        if (moves == 0) {
            return pass(player, opponent, staticScore, depth, alpha, beta);
        }
        int share = margins.staticShare(depth);
        // The best move's score is blended with the static one, so its window is the one that blends to ours.
        int low = leastBlendingTo(alpha + 1, staticScore, share) - 1;
        int high = beta - alpha == 1 ? low + 1 : Math.max(low + 1, leastBlendingTo(beta, staticScore, share));
        int best = searchBest(player, opponent, moves, staticScore, depth, low, high);
        return Math.floorDiv(best * (Margins.WHOLE - share) + staticScore * share, Margins.WHOLE);
    }

    private static int leastBlendingTo(int score, int staticScore, int share) {
        int least = Math.ceilDiv(score * Margins.WHOLE - staticScore * share, Margins.WHOLE - share);
        return Math.max(1 - Score.INFINITE, Math.min(Score.INFINITE, least));
    }

    /** The score of the best of {@code moves}, which is what the table holds. */
    private int searchBest(long player, long opponent, long moves, int staticScore, int depth, int alpha, int beta) {
        if (depth == 1) {
            return searchLastPly(player, opponent, moves, staticScore, beta);
        }
        int thoroughness = TableEntry.thoroughness(depth, margins.selectivity());
        long entry = table.probe(player, opponent);
        // A full-width search takes no deeper results, so that its score does not depend on what the table holds.
        if (margins.cuts() ? TableEntry.serves(entry, thoroughness) : TableEntry.thoroughness(entry) == thoroughness) {
            if (TableEntry.lower(entry) >= beta || TableEntry.lower(entry) == TableEntry.upper(entry)) {
                return TableEntry.lower(entry);
            }
            if (TableEntry.upper(entry) <= alpha) {
                return TableEntry.upper(entry);
            }
        }
        if (beta - alpha == 1 && margins.cuts()) {
            int bound = probCut(player, opponent, moves, staticScore, depth, beta);
            if (bound != NO_CUT) {
                return bound;
            }
        }
        long first = TableEntry.moveBit(entry);
        if (first == 0 && depth <= MAX_DEPTH_TO_GUESS && beta - alpha == 1 && staticScore >= beta) {
            first = guessRefutation(player, opponent, moves, beta);
        }
        return searchMoves(player, opponent, moves, first, staticScore, depth, alpha, beta);
    }

    /** The most promising move, as a bitboard, if it is well above {@code beta}; otherwise none. */
    private long guessRefutation(long player, long opponent, long moves, int beta) {
        int square = gains.best(Bitboards.empties(player, opponent), moves);
        return scoreMove(player, opponent, square) >= beta + GUESS_LEAD.rounded() ? 1L << square : 0;
    }

    private int scoreMove(long player, long opponent, int square) {
        nodes++;
        return -evaluator.evaluateMove(
                player, opponent, square, Kernels.active().flips(square, player, opponent));
    }

    private int pass(long player, long opponent, int staticScore, int depth, int alpha, int beta) {
        long answers = Kernels.active().mobility(opponent, player);
        if (answers == 0) {
            return Bitboards.finalScore(player, opponent) * Score.DISC;
        }
        int empties = Bitboards.empties(player, opponent);
        evaluator.pass(empties);
        int score = -search(opponent, player, answers, -staticScore, depth, -beta, -alpha);
        evaluator.pass(empties);
        return score;
    }

    /** Ordering these moves by their scores would cost as much as searching them. */
    private int searchLastPly(long player, long opponent, long moves, int staticScore, int beta) {
        int empties = Bitboards.empties(player, opponent);
        int best = -Score.INFINITE;
        for (long rest = moves; rest != 0 && best < beta; ) {
            int square = gains.best(empties, rest);
            rest ^= 1L << square;
            int score = scoreMove(player, opponent, square);
            gains.record(empties, square, score - staticScore);
            best = Math.max(best, score);
        }
        return best;
    }

    /** Asks a shallow search whether the score is far to the side of {@code beta} that the static score is on. */
    private int probCut(long player, long opponent, long moves, int staticScore, int depth, int beta) {
        int empties = Bitboards.empties(player, opponent);
        int shallow = margins.shallowDepth(empties, depth);
        if (shallow == 0) {
            return NO_CUT;
        }
        int margin = margins.forShallow(empties, depth);
        int threshold = staticScore >= beta ? beta + margin : beta - margin;
        if (Math.abs(staticScore - beta) * (depth + 1) < PROBCUT_LEAD.value() * margin
                || Math.abs(threshold) >= Score.MAX) {
            return NO_CUT;
        }
        int score = searchBest(player, opponent, moves, staticScore, shallow, threshold - 1, threshold);
        if ((score >= threshold) != (staticScore >= beta)) {
            return NO_CUT;
        }
        worker.noteCut(CutKind.PROBCUT, player, opponent, depth, beta, staticScore >= beta);
        return staticScore >= beta ? score - margin : score + margin;
    }

    private int searchMoves(
            long player, long opponent, long moves, long first, int staticScore, int depth, int alpha, int beta) {
        int empties = Bitboards.empties(player, opponent);
        MoveList list = worker.moveList(empties);
        list.start(player, opponent);
        int best = -Score.INFINITE;
        int bestSquare = TableEntry.NO_MOVE;
        boolean shares = worker.sharesMidgame(depth);
        boolean expectsNoBetter = false;
        for (int index = 0, count = Long.bitCount(moves); index < count && best < beta; index++) {
            if (index == list.size()) {
                // A move named to go first usually settles the node, so the others are not even generated until it
                // fails.
                list.addAll(index == 0 && first != 0 ? first : moves ^ first);
                order(list, index, empties, staticScore);
            }
            int floor = Math.max(alpha, best);
            if (shares && expectsNoBetter) {
                best = Math.max(best, dropHopeless(list, index, empties, depth, floor));
                count = list.size();
                if (index == count) {
                    break;
                }
                SplitPoint split = worker.split(index, empties, depth, floor + 1, margins);
                if (split.best() <= floor || split.best() >= beta) {
                    bestSquare = split.best() > best ? split.bestSquare() : bestSquare;
                    best = Math.max(best, split.best());
                    break;
                }
                // A better move needs its full score. Going on in order keeps ties from depending on the threads.
                expectsNoBetter = false;
            }
            int square = list.square(index);
            int score = searchMove(list, square, empties, depth, floor, index == 0 ? beta : floor + 1);
            if (index > 0 && score > floor && score < beta) {
                score = searchMove(list, square, empties, depth, floor, beta);
            }
            if (score > best) {
                best = score;
                bestSquare = square;
            }
            expectsNoBetter |= index == 0 || score > floor;
        }
        if (worker.isAborted()) {
            return 0;
        }
        table.store(
                player,
                opponent,
                TableEntry.of(TableEntry.thoroughness(depth, margins.selectivity()), alpha, beta, best, bestSquare));
        return best;
    }

    /** Keeps from other threads the moves that {@link #searchMove} would not search; returns their best bound. */
    private int dropHopeless(MoveList list, int from, int empties, int depth, int alpha) {
        int margin = margins.forStatic(empties - 1, depth - 1);
        int best = -Score.INFINITE;
        for (int index = list.size() - 1; index >= from; index--) {
            int bound = margin - list.evaluation(list.square(index));
            if (bound <= alpha) {
                best = Math.max(best, bound);
                list.remove(index);
            }
        }
        return best;
    }

    private int searchMove(MoveList list, int square, int empties, int depth, int alpha, int beta) {
        int staticScore = list.evaluation(square);
        if (depth == 1) {
            return -staticScore;
        }
        if (beta - alpha == 1) {
            boolean hopeless = -staticScore <= alpha;
            int bound = hopeless
                    ? -staticScore + margins.forStatic(empties - 1, depth - 1)
                    : -staticScore - margins.forStaticRefutation(empties - 1, depth - 1);
            if ((bound <= alpha) == hopeless) {
                worker.noteCut(
                        CutKind.STATIC,
                        list.nextPlayer(square),
                        list.nextOpponent(square),
                        depth - 1,
                        -alpha,
                        hopeless);
                return bound;
            }
        }
        if (depth > 2 && worker.isAborted()) {
            return beta;
        }
        return descend(list, square, empties, depth - 1, alpha, beta);
    }

    private int descend(MoveList list, int square, int empties, int depth, int alpha, int beta) {
        evaluator.play(empties, square, list.flips(square));
        long player = list.nextPlayer(square);
        long opponent = list.nextOpponent(square);
        return -search(player, opponent, list.replies(square), list.evaluation(square), depth, -beta, -alpha);
    }

    private void order(MoveList list, int from, int empties, int staticScore) {
        evaluate(list, list.squares(from));
        for (int index = from; index < list.size(); index++) {
            int square = list.square(index);
            int replies = Long.bitCount(list.replies(square));
            int score = -list.evaluation(square);
            gains.record(empties, square, score - staticScore);
            list.setPriority(index, score - REPLY_COST.rounded() * replies);
        }
        list.sort(from);
    }
}
