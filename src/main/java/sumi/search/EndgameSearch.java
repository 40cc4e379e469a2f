package sumi.search;

import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.search.Cut.CutKind;
import sumi.search.exact.FastestFirst;
import sumi.search.exact.StabilityCut;

/**
 * The top of the endgame ladder: the shared table, moves ordered by the evaluation, ProbCut in the selective iterations, and
 * work for other threads. The tests are as in {@link FastestFirst}.
 */
final class EndgameSearch {
    private static final int MIN_SPLIT_EMPTIES = 14;
    private static final int MIN_LOOK_AHEAD_EMPTIES = 13;

    /** A selective iteration stays on this rung for longer than a proof, because the rungs below cut nothing. */
    private static final int MIN_SELECTIVE_EMPTIES = 10;

    private static final int NO_CUT = Integer.MIN_VALUE;

    private final Worker worker;
    private final TranspositionTable table;
    private final Evaluator evaluator;
    private final MidgameSearch midgame;
    private final EndgameOrder order;
    private final FastestFirst fastestFirst = new FastestFirst();

    private Margins margins;
    private long nodes;

    /** Keeps {@link TranspositionTable#touch} from being optimised away. */
    @SuppressWarnings("unused")
    private long touched;

    EndgameSearch(
            Worker worker,
            TranspositionTable table,
            Evaluator evaluator,
            MidgameSearch midgame,
            Margins orderingMargins) {
        this.worker = worker;
        this.table = table;
        this.evaluator = evaluator;
        this.midgame = midgame;
        this.order = new EndgameOrder(midgame, orderingMargins);
        this.margins = orderingMargins;
    }

    long nodes() {
        return nodes + fastestFirst.nodes();
    }

    void clear() {
        fastestFirst.clear();
    }

    /** Tests the position that the evaluator stands on. */
    int test(long player, long opponent, int beta, Margins margins) {
        this.margins = margins;
        int empties = Bitboards.empties(player, opponent);
        long moves = Kernels.active().mobility(player, opponent);
        return empties <= FastestFirst.MAX_EMPTIES
                ? fastestFirst.test(player, opponent, moves, empties, beta)
                : test(player, opponent, moves, empties, beta, 0);
    }

    /** Tests an ordered move of that position. The bound and the score are its mover's. */
    int testAfter(MoveList list, int square, int empties, int beta, Margins margins) {
        this.margins = margins;
        return testMove(list, square, empties, beta);
    }

    /** {@code lead} is by how much the parent expects the mover to clear {@code beta}, and guides only the order. */
    private int test(long player, long opponent, long moves, int empties, int beta, int lead) {
        nodes++;
        long entry = table.probe(player, opponent);
        if (TableEntry.serves(entry, TableEntry.thoroughness(empties, margins.selectivity()))) {
            if (TableEntry.lower(entry) >= beta * Score.DISC) {
                return TableEntry.lower(entry) / Score.DISC;
            }
            if (TableEntry.upper(entry) < beta * Score.DISC) {
                return TableEntry.upper(entry) / Score.DISC;
            }
        }
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        if (moves == 0) {
            return pass(player, opponent, empties, beta, lead);
        }
        if (margins.cuts()) {
            int bound = probCut(player, opponent, empties, beta);
            if (bound != NO_CUT) {
                return bound;
            }
        }
        return searchMoves(player, opponent, moves, entry, empties, beta, lead);
    }

    private int pass(long player, long opponent, int empties, int beta, int lead) {
        long answers = Kernels.active().mobility(opponent, player);
        if (answers == 0) {
            return Bitboards.finalScore(player, opponent);
        }
        evaluator.pass(empties);
        int score = -test(opponent, player, answers, empties, 1 - beta, -lead);
        evaluator.pass(empties);
        return score;
    }

    /** Final scores are even, so the line to clear lies on the odd number between the two that {@code beta} parts. */
    private int probCut(long player, long opponent, int empties, int beta) {
        int above = (beta + 1) & ~1;
        int line = (above - 1) * Score.DISC;
        int staticScore = midgame.evaluate(player, opponent);
        int verdict = staticScore >= line ? above : above - 2;
        if (Math.abs(staticScore - line) >= margins.forStatic(empties, empties)) {
            worker.noteCut(CutKind.ENDGAME_STATIC, player, opponent, empties, line, staticScore >= line);
            return verdict;
        }
        int depth = margins.shallowDepth(empties, empties);
        int margin = margins.forShallow(empties, empties);
        int threshold = staticScore >= line ? line + margin : line - margin;
        if (Math.abs(threshold) >= Score.MAX) {
            return NO_CUT;
        }
        int score = midgame.search(player, opponent, staticScore, depth, threshold - 1, threshold, margins);
        if ((score >= threshold) != (staticScore >= line)) {
            return NO_CUT;
        }
        worker.noteCut(CutKind.ENDGAME_PROBCUT, player, opponent, empties, line, staticScore >= line);
        return verdict;
    }

    private int searchMoves(long player, long opponent, long moves, long entry, int empties, int beta, int lead) {
        // A midgame search's move is the strongest, which is seldom the cheapest to prove.
        boolean reachedEnd = TableEntry.thoroughness(entry) >= TableEntry.thoroughness(empties, Selectivity.P73);
        long tableMove = reachedEnd ? TableEntry.moveBit(entry) : 0;
        MoveList list = worker.moveList(empties);
        list.start(player, opponent);
        list.addAll(tableMove);
        list.addAll(moves ^ tableMove);
        if (empties >= MIN_LOOK_AHEAD_EMPTIES) {
            int bound = lookAhead(list, player, opponent, empties, beta);
            if (bound != NO_CUT) {
                return bound;
            }
        }
        int best = -64;
        int bestSquare = list.square(0);
        list.setLead(bestSquare, lead);
        for (int index = 0; index < list.size() && best < beta; index++) {
            if (index == Long.bitCount(tableMove)) {
                order.sort(list, index, empties, beta, lead, TableEntry.upper(entry) < beta * Score.DISC);
            }
            if (index > 0 && empties >= MIN_SPLIT_EMPTIES && worker.hasTeam() && index + 1 < list.size()) {
                SplitPoint split = worker.split(index, empties, empties, beta * Score.DISC, margins);
                best = Math.max(best, split.best() / Score.DISC);
                bestSquare = split.bestSquare();
                break;
            }
            int square = list.square(index);
            int score = testMove(list, square, empties, beta);
            if (score > best) {
                best = score;
                bestSquare = square;
            }
        }
        if (worker.isAborted()) {
            return 0;
        }
        store(player, opponent, empties, beta, best, bestSquare);
        return best;
    }

    private int testMove(MoveList list, int square, int empties, int beta) {
        long player = list.nextPlayer(square);
        long opponent = list.nextOpponent(square);
        if (margins.cuts() ? empties <= MIN_SELECTIVE_EMPTIES : empties - 1 <= FastestFirst.MAX_EMPTIES) {
            return -fastestFirst.test(player, opponent, list.replies(square), empties - 1, 1 - beta);
        }
        if (worker.isAborted()) {
            return beta;
        }
        evaluator.play(empties, square, list.flips(square));
        return -test(player, opponent, list.replies(square), empties - 1, 1 - beta, -list.lead(square));
    }

    /** The enhanced transposition cut-off: the table may already hold a move's refutation of this node. */
    private int lookAhead(MoveList list, long player, long opponent, int empties, int beta) {
        for (int index = 0; index < list.size(); index++) {
            int square = list.square(index);
            touched += table.touch(list.nextPlayer(square), list.nextOpponent(square));
        }
        int thoroughness = TableEntry.thoroughness(empties - 1, margins.selectivity());
        for (int index = 0; index < list.size(); index++) {
            int square = list.square(index);
            long entry = table.probe(list.nextPlayer(square), list.nextOpponent(square));
            if (-TableEntry.upper(entry) >= beta * Score.DISC && TableEntry.serves(entry, thoroughness)) {
                int score = -TableEntry.upper(entry) / Score.DISC;
                store(player, opponent, empties, beta, score, square);
                return score;
            }
        }
        return NO_CUT;
    }

    private void store(long player, long opponent, int empties, int beta, int score, int square) {
        int thoroughness = TableEntry.thoroughness(empties, margins.selectivity());
        int threshold = beta * Score.DISC;
        table.store(
                player, opponent, TableEntry.of(thoroughness, threshold - 1, threshold, score * Score.DISC, square));
    }
}
