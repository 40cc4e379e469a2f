package sumi.book;

import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;

/** Sets of moves that lead to positions in the book, as bitboards. */
final class Links {
    /** A pass is stored as a1. It is always a position's only move, so the two cannot be confused. */
    private static final long PASS = 1;

    private Links() {}

    static long of(Move move) {
        return move.isPass() ? PASS : move.bit();
    }

    static long all(Position position) {
        return position.mustPass() ? PASS : position.mobility();
    }

    static long into(Set<PositionKey> positions, Position from) {
        long links = 0;
        for (Move move : from.legalMoves()) {
            if (positions.contains(PositionKey.of(from.play(move)))) {
                links |= of(move);
            }
        }
        return links;
    }

    static List<Move> moves(long links, Position from) {
        return links == PASS && from.mustPass() ? List.of(Move.PASS) : Move.allIn(links);
    }
}
