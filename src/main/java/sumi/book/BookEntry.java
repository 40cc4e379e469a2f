package sumi.book;

import java.util.Comparator;
import sumi.board.Position;

/**
 * What the book knows of a position, on the board of its {@link PositionKey}.
 *
 * @param links the moves to other positions of the book
 * @param leaf the best of the other moves; if there is none, an earlier leaf that no longer counts
 * @param settled false while the leaf is not known to be that best move, and needs another search
 * @param games how many added games passed through here
 */
record BookEntry(long links, Leaf leaf, boolean settled, int games) {
    private static final Comparator<BookEntry> BY_SEARCH_DEPTH = Comparator.<BookEntry>comparingInt(
                    entry -> entry.leaf.level())
            .thenComparing(BookEntry::settled)
            .thenComparingInt(entry -> entry.leaf.ownLevel());

    /** False once the leaf's move has become a link. */
    boolean hasLeaf() {
        return (links & Links.of(leaf.move())) == 0;
    }

    /**
     * The entry in a book with these links. It needs another search if its leaf has become a link, or if a link is gone
     * and that move may now be the best one out of the book. With every move linked, it needs no leaf.
     */
    BookEntry relinked(long newLinks, Position position) {
        boolean leafHolds = (links & ~newLinks) == 0 && (newLinks & Links.of(leaf.move())) == 0;
        return new BookEntry(newLinks, leaf, settled && (leafHolds || newLinks == Links.all(position)), games);
    }

    /** The better of two entries with the same links. Counts are not summed, so merging twice changes nothing. */
    BookEntry or(BookEntry other) {
        BookEntry better = BY_SEARCH_DEPTH.compare(other, this) > 0 ? other : this;
        return new BookEntry(links, better.leaf, better.settled, Math.max(games, other.games));
    }

    BookEntry withOneMoreGame() {
        return new BookEntry(links, leaf, settled, games == Integer.MAX_VALUE ? games : games + 1);
    }
}
