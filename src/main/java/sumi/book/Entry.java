package sumi.book;

import java.util.Comparator;
import sumi.board.Position;

/**
 * What the book knows of a position, on the board of its {@link Key}.
 *
 * @param links the moves to other positions of the book
 * @param leaf the best of the other moves; if there is none, an earlier leaf that no longer counts
 * @param settled false while the leaf is not known to be that best move, and needs another search
 * @param games how many added games passed through here
 */
record Entry(long links, Leaf leaf, boolean settled, int games) {
    private static final Comparator<Entry> QUALITY = Comparator.<Entry>comparingInt(entry -> entry.leaf.level())
            .thenComparing(Entry::settled)
            .thenComparingInt(entry -> entry.leaf.ownLevel());

    /** Whether the leaf still leaves the book. */
    boolean hasLeaf() {
        return (links & Links.of(leaf.move())) == 0;
    }

    /** The entry in a book with these links. A leaf stays good unless it became a link, or a link became its rival. */
    Entry relinked(long newLinks, Position position) {
        boolean holds = (links & ~newLinks) == 0 && (newLinks & Links.of(leaf.move())) == 0;
        return new Entry(newLinks, leaf, settled && (holds || newLinks == Links.all(position)), games);
    }

    /** The better of two entries with the same links. Counts are not summed, so merging twice changes nothing. */
    Entry or(Entry other) {
        Entry better = QUALITY.compare(other, this) > 0 ? other : this;
        return new Entry(links, better.leaf, better.settled, Math.max(games, other.games));
    }

    Entry withOneMoreGame() {
        return new Entry(links, leaf, settled, games == Integer.MAX_VALUE ? games : games + 1);
    }
}
