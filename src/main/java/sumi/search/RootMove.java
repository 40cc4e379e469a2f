package sumi.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;

/** A move at the root, with its latest score. It also stands for its mirror images, which need no search of their own. */
final class RootMove {
    private final Move move;
    private final Position next;
    private final List<Symmetry> images = new ArrayList<>();
    private int score;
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

    /** What is left of a pass's depth after this move. */
    int depthAfter(Pass pass) {
        return move.isPass() ? pass.depth() : pass.depth() - 1;
    }

    void record(int score, Pass pass) {
        this.score = score;
        this.pass = pass;
    }
}
