package sumi.book;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.game.BoardTurn;
import sumi.game.Game;

/** A book as games from the start, best first. Each ends where the book does, or where it joins an earlier one. */
public final class BookLines {

    private final Negamax values;
    private final int plies;
    private final double margin;
    private final BiConsumer<Game, BookMove> lines;
    private final Set<PositionKey> visited = new HashSet<>();
    private final List<Move> line = new ArrayList<>();

    private BookLines(Book book, int plies, double margin, BiConsumer<Game, BookMove> lines) {
        this.values = new Negamax(book);
        this.plies = plies;
        this.margin = margin;
        this.lines = lines;
    }

    /** Gives each line of at most {@code plies} moves, none losing over {@code margin} discs, with its last move. */
    public static void forEach(Book book, int plies, double margin, BiConsumer<Game, BookMove> lines) {
        new BookLines(book, plies, margin, lines).follow(Position.START);
    }

    /** Returns whether any line went on from here. */
    private boolean follow(Position position) {
        if (Position.START.empties() - position.empties() >= plies || !visited.add(PositionKey.of(position))) {
            return false;
        }
        List<BookMove> moves = new ArrayList<>(values.moves(position));
        if (line.isEmpty()) {
            moves.sort(Comparator.comparing(move -> !move.move().equals(BoardTurn.USUAL_FIRST_MOVE)));
        }
        Set<PositionKey> taken = new HashSet<>();
        for (BookMove move : moves) {
            Position next = position.play(move.move());
            if (move.linked() && moves.getFirst().discs() - move.discs() <= margin && taken.add(PositionKey.of(next))) {
                line.add(move.move());
                if (!follow(next)) {
                    lines.accept(Game.of(Position.START, line), move);
                }
                line.removeLast();
            }
        }
        return !taken.isEmpty();
    }
}
