package sumi.book.study;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.game.BoardTurn;
import sumi.render.Numbers;

/**
 * Umigame's number: how many lines a player must know in order always to make a best move, against an opponent who does
 * too. It remembers what it has counted, and is for one thread at a time.
 */
public final class LinesToLearn {
    /** A move within this many discs of the best counts as best. In a book of whole discs, only a tie does. */
    public static final double BEST_MARGIN = 0.5;

    /** Far more than anyone learns, and small enough to add up. */
    private static final long MOST = 1L << 50;

    /** In a book of millions of draws, a full count would take minutes. */
    public static final int USUAL_EFFORT = 10_000;

    private final Book book;
    private final int effort;
    private final Map<Turn, LineCount> known = new HashMap<>();
    private int effortLeft;

    /** A count that is not {@code whole} was cut short, and there may be more lines. */
    public record LineCount(long lines, boolean whole) {
        @Override
        public String toString() {
            return Numbers.grouped(lines) + (whole ? "" : "+");
        }
    }

    private record Turn(PositionKey key, boolean isOwn) {}

    public LinesToLearn(Book book) {
        this(book, USUAL_EFFORT);
    }

    /** One count looks at no more than {@code effort} new positions. */
    public LinesToLearn(Book book, int effort) {
        this.book = book;
        this.effort = effort;
    }

    /** 1 where the book ends, the least over the best moves on this side's turn, and their sum on the other's. */
    public LineCount of(Position position, Color side) {
        Turn turn = new Turn(PositionKey.of(position), position.toMove() == side);
        effortLeft = effort;
        LineCount count = Objects.requireNonNullElseGet(known.get(turn), () -> count(position, side));
        known.put(turn, count);
        return count;
    }

    private LineCount count(Position position, Color side) {
        Turn turn = new Turn(PositionKey.of(position), position.toMove() == side);
        LineCount count = known.get(turn);
        if (count != null && count.whole) {
            return count;
        }
        if (effortLeft == 0) {
            return new LineCount(1, false);
        }
        effortLeft--;
        List<LineCount> after = movesWithin(book, position, BEST_MARGIN).stream()
                .map(move -> count(position.play(move.move()), side))
                .toList();
        LongStream lines = after.stream().mapToLong(LineCount::lines);
        count = new LineCount(
                Math.clamp(turn.isOwn ? lines.min().orElse(1) : lines.sum(), 1, MOST),
                after.stream().allMatch(LineCount::whole));
        if (count.whole) {
            known.put(turn, count);
        }
        return count;
    }

    /** Of the best moves, the one that leaves its player least to learn. */
    Optional<BookMove> easiest(Position position) {
        return movesWithin(book, position, BEST_MARGIN).stream()
                .min(Comparator.comparingLong(move -> of(position.play(move.move()), position.toMove()).lines));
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
