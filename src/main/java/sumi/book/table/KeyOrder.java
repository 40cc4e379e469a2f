package sumi.book.table;

import java.util.Comparator;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;

/** The order of a book's entries: by the number of discs, then the squares that they fill, then the mover's. */
public final class KeyOrder {
    public static final Comparator<BookEntry> OF_ENTRIES = (first, second) -> compare(
            filled(first.key()),
            first.key().player(),
            filled(second.key()),
            second.key().player());

    private KeyOrder() {}

    static long filled(PositionKey key) {
        return key.player() | key.opponent();
    }

    static int compare(long filled, long player, long otherFilled, long otherPlayer) {
        if (filled == otherFilled) {
            return Long.compare(player, otherPlayer);
        }
        int moreDiscs = Long.bitCount(filled) - Long.bitCount(otherFilled);
        return moreDiscs != 0 ? moreDiscs : Long.compare(filled, otherFilled);
    }
}
