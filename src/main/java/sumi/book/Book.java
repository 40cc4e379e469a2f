package sumi.book;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Link;
import sumi.book.entry.Links;
import sumi.book.format.BookFiles;
import sumi.book.table.BookTable;
import sumi.book.table.Overlay;
import sumi.eval.Score;
import sumi.game.BoardTurn;
import sumi.game.Game;

/** An opening book. It never changes, and any thread may read it. */
public final class Book {
    private static final Comparator<BookMove> BEST_FIRST = Comparator.comparingInt(BookMove::score)
            .thenComparing(BookMove::linked)
            .reversed();

    /** Egaroucid's books need no leaves, and it plays a link unless that lies this far below the position's value. */
    private static final int IMPORTED_TOLERANCE = 8 * Score.DISC;

    private static @Nullable Book bundled;

    private final Overlay entries;
    private final int drawForBlack;

    /** Takes over the entries. */
    Book(Overlay entries) {
        this(entries, 0);
    }

    private Book(Overlay entries, int drawForBlack) {
        this.entries = entries;
        this.drawForBlack = drawForBlack;
    }

    public static Book empty() {
        return new Book(new Overlay(BookTable.empty()));
    }

    /** The book that comes with Sumi. */
    public static synchronized Book bundled() {
        if (bundled == null) {
            bundled = new Book(new Overlay(BookFiles.bundled()));
        }
        return bundled;
    }

    /** Opens one of Sumi's, Edax's or Egaroucid's books. A large one of theirs takes a while the first time. */
    public static Book open(Path path) {
        return new Book(new Overlay(BookFiles.open(path)));
    }

    /** The same book, in which a line that ends in a proved draw is worth this many discs to Black. */
    public Book withDrawForBlack(int discs) {
        return new Book(entries, discs);
    }

    public int size() {
        return entries.size();
    }

    /** For how many moves the game stays in the book. */
    public int pliesHeld(Game game) {
        return (int) game.positions().stream().takeWhile(entries::has).skip(1).count();
    }

    /** The position's links and its leaf, best first; none if the book lacks the position or the game is over. */
    public List<BookMove> moves(Position position) {
        List<BookMove> moves = storedMoves(position);
        if (drawForBlack != 0) {
            int draw = (position.toMove() == Color.BLACK ? drawForBlack : -drawForBlack) * Score.DISC;
            moves.replaceAll(move -> endsInProvedDraw(position, move)
                    ? new BookMove(
                            move.move(),
                            new BookValue(draw, Math.max(1, move.value().deviation())),
                            move.linked(),
                            move.level(),
                            move.games())
                    : move);
            moves.sort(BEST_FIRST);
        }
        return moves;
    }

    /**
     * A move that loses at most {@code margin} discs, the likelier the less it loses. None where the best move leaves
     * the book: there a search on the game's clock sees further than the book's did. Another program's leaf is played,
     * as Edax plays it, if it was searched as deep as its position.
     */
    public Optional<BookMove> choose(Position position, double margin, RandomGenerator random) {
        List<BookMove> moves = moves(position);
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        BookEntry entry = entries.find(position).orElseThrow();
        BookMove chosen = moves.getFirst();
        if (!isPlayable(chosen, entry) || !knowsBest(entry, chosen)) {
            return Optional.empty();
        }
        int least = chosen.score() - (int) (margin * Score.DISC);
        int total = 0;
        for (BookMove move : moves) {
            int weight = move.score() - least + 1;
            if (isPlayable(move, entry) && weight > 0) {
                total += weight;
                chosen = random.nextInt(total) < weight ? move : chosen;
            }
        }
        return Optional.of(chosen);
    }

    /** The move, and the best play after it as far as the book goes. */
    public List<Move> line(Position position, Move first) {
        List<Move> line = new ArrayList<>(List.of(first));
        Position reached = position.play(first);
        for (List<BookMove> moves = moves(reached); !moves.isEmpty(); moves = moves(reached)) {
            line.add(moves.getFirst().move());
            reached = reached.play(line.getLast());
        }
        return line;
    }

    Overlay entries() {
        return entries;
    }

    private List<BookMove> storedMoves(Position position) {
        List<BookMove> moves = new ArrayList<>();
        Optional<BookEntry> entry = entries.findAsPlayed(position);
        if (entry.isEmpty()) {
            return moves;
        }
        List<Link> links = entries.links(position);
        for (Link link : links) {
            moves.add(new BookMove(
                    link.move(),
                    link.value(),
                    true,
                    link.next().level(),
                    link.next().games()));
        }
        entry.get().leafBeside(Links.of(links)).ifPresent(leaf -> {
            for (Move move : BoardTurn.movesAlike(position, leaf.move())) {
                moves.add(new BookMove(move, leaf.value(position.empties()), false, leaf.level(), 0));
            }
        });
        moves.sort(BEST_FIRST);
        return moves;
    }

    private boolean endsInProvedDraw(Position position, BookMove move) {
        if (move.exact() || !move.isDraw()) {
            return move.exact() && move.score() == 0;
        }
        Position next = position.play(move.move());
        List<BookMove> replies = storedMoves(next);
        return !replies.isEmpty() && endsInProvedDraw(next, replies.getFirst());
    }

    private static boolean isPlayable(BookMove move, BookEntry entry) {
        return move.linked() || (entry.origin().imported() && move.level() >= entry.level());
    }

    private boolean knowsBest(BookEntry entry, BookMove best) {
        return !entry.needsSearch(Links.into(entries::has, entry.position()))
                && (!entry.origin().imported() || best.score() >= entry.value().score() - IMPORTED_TOLERANCE);
    }
}
