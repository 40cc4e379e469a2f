package sumi.book;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.eval.Score;
import sumi.game.BoardTurn;

/** A book's values, backed up from its leaves when first asked for. For one thread at a time. */
public final class Negamax {
    private static final Comparator<BookMove> BEST_FIRST = Comparator.comparingInt(BookMove::score)
            .thenComparing(BookMove::linked)
            .reversed();

    private final Map<PositionKey, BookEntry> entries;
    private final int drawForBlack;
    private final Map<PositionKey, Value> forBlack = new HashMap<>();
    private final Map<PositionKey, Value> forWhite = new HashMap<>();

    private record Value(int score, boolean exact) {}

    public Negamax(Book book) {
        this(book, 0);
    }

    /** Values each proved draw at {@code drawForBlack} discs for Black. */
    public Negamax(Book book, int drawForBlack) {
        this.entries = book.entries();
        this.drawForBlack = drawForBlack;
    }

    public int drawForBlack() {
        return drawForBlack;
    }

    /** The position's links and its leaf, best first; none if the book lacks the position or the game is over. */
    public List<BookMove> moves(Position position) {
        Symmetry canonical = Symmetry.canonical(position);
        PositionKey key = PositionKey.of(position, canonical);
        BookEntry entry = entries.get(key);
        if (entry == null || position.isOver()) {
            return List.of();
        }
        List<BookMove> moves = new ArrayList<>();
        for (Move link : Links.moves(entry.links(), key.position())) {
            moves.add(link(position, canonical.inverse().apply(link)));
        }
        if (entry.hasLeaf()) {
            Value value = ofLeaf(entry.leaf(), position.toMove());
            for (Move move : BoardTurn.movesAlike(
                    position, canonical.inverse().apply(entry.leaf().move()))) {
                moves.add(new BookMove(
                        move, value.score, value.exact, false, entry.leaf().ownLevel(), 0));
            }
        }
        moves.sort(BEST_FIRST);
        return moves;
    }

    /**
     * A link that loses at most {@code margin} discs, the likelier the less it loses. None where the best move leaves
     * the book: there a search on the game's clock sees further than the book's did.
     */
    public Optional<BookMove> choose(Position position, double margin, RandomGenerator random) {
        List<BookMove> moves = moves(position);
        if (moves.isEmpty()
                || !moves.getFirst().linked()
                || !entry(PositionKey.of(position)).settled()) {
            return Optional.empty();
        }
        int least = moves.getFirst().score() - (int) (margin * Score.DISC);
        BookMove chosen = moves.getFirst();
        int total = 0;
        for (BookMove move : moves) {
            int weight = move.score() - least + 1;
            if (move.linked() && weight > 0) {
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

    private BookMove link(Position position, Move move) {
        Position next = position.play(move);
        PositionKey key = PositionKey.of(next);
        BookEntry entry = entry(key);
        Value value = ofPosition(key, next.toMove());
        return new BookMove(move, -value.score, value.exact, true, entry.leaf().level(), entry.games());
    }

    private Value ofPosition(PositionKey key, Color toMove) {
        Map<PositionKey, Value> known = toMove == Color.BLACK ? forBlack : forWhite;
        Value value = known.get(key);
        if (value == null) {
            value = backUp(key.position(), entry(key), toMove);
            known.put(key, value);
        }
        return value;
    }

    /** The first move of a game waits for the whole book, so this stays on the stored board and sorts nothing. */
    private Value backUp(Position stored, BookEntry entry, Color toMove) {
        Value leaf = ofLeaf(entry.leaf(), toMove);
        if (leaf.exact && stored.isOver()) {
            return leaf;
        }
        int best = entry.hasLeaf() ? leaf.score : Integer.MIN_VALUE;
        boolean exact = entry.settled() && (leaf.exact || !entry.hasLeaf());
        for (Move link : Links.moves(entry.links(), stored)) {
            Value reply = ofPosition(PositionKey.of(stored.play(link)), toMove.opponent());
            best = Math.max(best, -reply.score);
            exact &= reply.exact;
        }
        return new Value(best, exact);
    }

    private Value ofLeaf(Leaf leaf, Color toMove) {
        if (leaf.exact() && leaf.score() == 0 && drawForBlack != 0) {
            return new Value((toMove == Color.BLACK ? drawForBlack : -drawForBlack) * Score.DISC, false);
        }
        return new Value(leaf.score(), leaf.exact());
    }

    private BookEntry entry(PositionKey key) {
        BookEntry entry = entries.get(key);
        if (entry == null) {
            throw new IllegalStateException("the book links to a position that it lacks: " + key.position());
        }
        return entry;
    }
}
