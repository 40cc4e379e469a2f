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
    private Pass pass = new Pass(1, Selectivity.NONE);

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

    /** The pass that found the score. */
    Pass pass() {
        return pass;
    }

    /** The least that the move is proved to score by an {@link EarlyEnding} within the pass's depth. */
    int floor(Pass pass, EarlyEnding endings) {
        int plies = endingPlies(pass);
        if (floor < Score.MAX && floorPlies < plies) {
            int won = -endings.loss(next, plies);
            floor = won > 0 ? won * Score.DISC : floor;
            floorPlies = plies;
        }
        return floor;
    }

    /** The most that it can score, in the same way. */
    int ceiling(Pass pass, EarlyEnding endings) {
        int plies = endingPlies(pass);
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

    /** A pass that cuts nothing finds early endings by itself. */
    private int endingPlies(Pass pass) {
        return pass.selectivity() == Selectivity.NONE
                ? 0
                : Math.min(pass.depth(), EarlyEnding.MAX_PLIES) - (move.isPass() ? 0 : 1);
    }

    /** What is left of a pass's depth after this move. */
    int depthAfter(Pass pass) {
        return move.isPass() ? pass.depth() : pass.depth() - 1;
    }

    void record(int score, Pass pass) {
        this.score = score;
        this.pass = pass;
    }
}
