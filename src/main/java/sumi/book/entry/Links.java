package sumi.book.entry;

import java.util.List;
import java.util.function.Predicate;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;

/** Sets of moves that lead to positions in the book, as bitboards. */
public final class Links {
    /** A pass counts as a1. It is always a position's only move, so the two cannot be confused. */
    private static final long PASS = 1;

    private Links() {}

    public static long of(Move move) {
        return move.isPass() ? PASS : move.bit();
    }

    public static long of(List<Link> links) {
        long moves = 0;
        for (Link link : links) {
            moves |= of(link.move());
        }
        return moves;
    }

    public static long all(Position position) {
        return position.mustPass() ? PASS : position.mobility();
    }

    /** The links of this position, on an image of its board. */
    public static long turned(long links, Position position, Symmetry symmetry) {
        return position.mustPass() ? links : symmetry.apply(links);
    }

    public static long into(Predicate<Position> book, Position from) {
        long links = 0;
        for (Move move : from.legalMoves()) {
            if (book.test(from.play(move))) {
                links |= of(move);
            }
        }
        return links;
    }
}
