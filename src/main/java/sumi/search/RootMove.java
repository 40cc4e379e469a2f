package sumi.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.eval.Score;

/** A move at the root, with its latest score. It also stands for its mirror images, which need no search of their own. */
final class RootMove {
    private final Move move;
    private final Position next;
    private final List<Symmetry> images = new ArrayList<>();
    private int score;
    private int floor = -Score.MAX;
    private int floorPlies;
    private int ceiling = Score.MAX;
    private int ceilingPlies;
    private Iteration iteration = new Iteration(1, Selectivity.NONE);

    private RootMove(Move move, Position next) {
        this.move = move;
        this.next = next;
    }

    static List<RootMove> allOf(Position position) {
        List<Symmetry> symmetries = new ArrayList<>(List.of(Symmetry.values()));
        symmetries.removeIf(symmetry -> !symmetry.apply(position).equals(position));
        List<RootMove> moves = new ArrayList<>();
        Set<Move> covered = new HashSet<>();
        for (Move move : position.legalMoves()) {
            if (!covered.contains(move)) {
                RootMove root = new RootMove(move, position.play(move));
                moves.add(root);
                for (Symmetry symmetry : symmetries) {
                    if (covered.add(symmetry.apply(move))) {
                        root.images.add(symmetry);
                    }
                }
            }
        }
        return moves;
    }

    Move move() {
        return move;
    }

    Position next() {
        return next;
    }

    /** The symmetries that lead to each move that this one stands for, itself first. */
    List<Symmetry> images() {
        return images;
    }

    int score() {
        return score;
    }

    /** The iteration that found the score. */
    Iteration iteration() {
        return iteration;
    }

    /** The least that the move is proved to score by an {@link EarlyEnding} within the iteration's depth. */
    int floor(Iteration iteration, EarlyEnding endings) {
        int plies = endingPlies(iteration);
        if (floor < Score.MAX && floorPlies < plies) {
            int won = -endings.loss(next, plies);
            floor = won > 0 ? won * Score.DISC : floor;
            floorPlies = plies;
        }
        return floor;
    }

    /** The most that it can score, in the same way. */
    int ceiling(Iteration iteration, EarlyEnding endings) {
        int plies = endingPlies(iteration);
        if (ceiling > -Score.MAX && ceilingPlies < plies) {
            int lost = -endings.win(next, plies);
            ceiling = lost < 0 ? lost * Score.DISC : ceiling;
            ceilingPlies = plies;
        }
        return ceiling;
    }

    /** Whether the score is that of an {@link EarlyEnding}. */
    boolean endsEarly() {
        return score > 0 ? score == floor : score == ceiling;
    }

    /** An iteration that cuts nothing finds early endings by itself. */
    private int endingPlies(Iteration iteration) {
        return iteration.selectivity() == Selectivity.NONE
                ? 0
                : Math.min(iteration.depth(), EarlyEnding.MAX_PLIES) - (move.isPass() ? 0 : 1);
    }

    /** What is left of an iteration's depth after this move. */
    int depthAfter(Iteration iteration) {
        return move.isPass() ? iteration.depth() : iteration.depth() - 1;
    }

    void record(int score, Iteration iteration) {
        this.score = score;
        this.iteration = iteration;
    }
}
