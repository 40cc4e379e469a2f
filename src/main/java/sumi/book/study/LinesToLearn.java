package sumi.book.study;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.game.BoardTurn;

/**
 * Umigame's number: how many lines a player must know in order always to make a best move, against an opponent who does
 * too. It remembers what it has counted, and is for one thread at a time.
 */
public final class LinesToLearn {
    /** A move within this many discs of the best counts as best. In a book of whole discs, only a tie does. */
    public static final double BEST_MARGIN = 0.5;

    /** Far more than anyone learns, and small enough to add up. */
    private static final long MOST = 1L << 50;

    private final Book book;
    private final Map<PositionKey, Long> forMover = new HashMap<>();
    private final Map<PositionKey, Long> forOther = new HashMap<>();

    public LinesToLearn(Book book) {
        this.book = book;
    }

    /** 1 where the book ends, the least over the best moves on this side's turn, and their sum on the other's. */
    public long of(Position position, Color side) {
        boolean isOwnTurn = position.toMove() == side;
        Map<PositionKey, Long> known = isOwnTurn ? forMover : forOther;
        PositionKey key = PositionKey.of(position);
        Long lines = known.get(key);
        if (lines == null) {
            LongStream after = movesWithin(book, position, BEST_MARGIN).stream()
                    .mapToLong(move -> of(position.play(move.move()), side));
            lines = Math.clamp(isOwnTurn ? after.min().orElse(1) : after.sum(), 1, MOST);
            known.put(key, lines);
        }
        return lines;
    }

    /** Of the best moves, the one that leaves its player least to learn. */
    Optional<BookMove> easiest(Position position) {
        return movesWithin(book, position, BEST_MARGIN).stream()
                .min(Comparator.comparingLong(move -> of(position.play(move.move()), position.toMove())));
    }

    /** The moves that lose at most {@code margin} discs, best first. One stands for its mirror images: f5 at the start. */
    static List<BookMove> movesWithin(Book book, Position position, double margin) {
        List<BookMove> moves = book.moves(position);
        Set<PositionKey> taken = new HashSet<>();
        return moves.stream()
                .filter(move -> moves.getFirst().discs() - move.discs() <= margin)
                .filter(move -> !position.equals(Position.START) || move.move().equals(BoardTurn.USUAL_FIRST_MOVE))
                .filter(move -> taken.add(PositionKey.of(position.play(move.move()))))
                .toList();
    }
}
