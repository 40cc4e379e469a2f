package sumi.book.entry;

import java.util.Comparator;
import java.util.Optional;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.eval.Score;

/**
 * What the book knows of a position, on the board of its key. Its links are not stored: they are the moves whose
 * positions the book has.
 *
 * @param leaf it no longer counts once its move is a link
 * @param games how many added games passed through here
 */
public record BookEntry(PositionKey key, BookValue value, Origin origin, Optional<Leaf> leaf, int games) {
    private static final Comparator<BookEntry> BY_SEARCH_DEPTH = Comparator.comparingInt(BookEntry::level)
            .thenComparingInt(entry -> entry.leaf.map(Leaf::level).orElse(-1))
            .thenComparingInt(entry ->
                    entry.leaf.map(leaf -> Long.bitCount(leaf.skipped())).orElse(0));

    public Position position() {
        return key.position();
    }

    public int level() {
        return origin.level();
    }

    /** The leaf, unless it is one of these links. */
    public Optional<Leaf> leafBeside(long links) {
        return leaf.isPresent() && leaf.get().isAmong(links) ? Optional.empty() : leaf;
    }

    /** Whether the best move out of a book with these links is known, or there is none. If not, it needs a search. */
    public boolean isSettled(long links) {
        return links == Links.all(position()) || (leafBeside(links).isPresent() && !missesLinks(links));
    }

    /** Whether it is at fault in a book with these links. Other programs do without a leaf, but not without a link. */
    public boolean needsSearch(long links) {
        return origin.imported() ? missesLinks(links) : !isSettled(links);
    }

    /** Whether the leaf's search left out a move that is none of these links. */
    public boolean missesLinks(long links) {
        return leaf.isPresent() && (leaf.get().skipped() & ~links) != 0;
    }

    /** Whether its moves are legal and its numbers in range. */
    public boolean isPossible() {
        if ((key.player() & key.opponent()) != 0) {
            return false;
        }
        Position position = position();
        return isScore(value.score())
                && value.deviation() >= 0
                && games >= 0
                && (leaf.isEmpty()
                        || (position.isLegal(leaf.get().move())
                                && isScore(leaf.get().score())
                                && !missesLinks(Links.all(position))));
    }

    /** The deeper of two entries of a position. Counts are not summed, so merging twice changes nothing. */
    public BookEntry or(BookEntry other) {
        return (BY_SEARCH_DEPTH.compare(other, this) > 0 ? other : this).withGames(Math.max(games, other.games));
    }

    /** An entry of another program's book, which has only whole discs. */
    public static BookEntry imported(
            PositionKey key, int discs, boolean exact, int level, long lines, Optional<Leaf> leaf) {
        int score = discs * Score.DISC;
        Position position = key.position();
        BookValue value = exact || position.isOver()
                ? BookValue.proved(score)
                : BookValue.searched(score, level, position.empties());
        return new BookEntry(key, value, new Origin(level, true, lines), leaf, 0);
    }

    /** The same entry on another image of its board. */
    public BookEntry turned(Symmetry symmetry) {
        PositionKey image = PositionKey.of(position(), symmetry);
        return new BookEntry(image, value, origin, leaf.map(old -> old.turned(symmetry)), games);
    }

    public BookEntry withLeaf(Leaf newLeaf) {
        return new BookEntry(key, value, origin, Optional.of(newLeaf), games);
    }

    public BookEntry withGames(int count) {
        return new BookEntry(key, value, origin, leaf, count);
    }

    public BookEntry withValue(BookValue newValue) {
        return new BookEntry(key, newValue, origin, leaf, games);
    }

    /** The entry of a position in which the only thing left is to hand this one to the other side. */
    BookEntry beforePass(PositionKey passing) {
        return new BookEntry(passing, value.negated(), origin, Optional.empty(), games);
    }

    private static boolean isScore(int score) {
        return score >= -Score.MAX && score <= Score.MAX;
    }
}
