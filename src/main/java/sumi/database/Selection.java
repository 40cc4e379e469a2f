package sumi.database;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;

/**
 * A filter whose names have been looked up.
 *
 * @param players the numbers that pass; null for all
 * @param events likewise
 */
record Selection(
        GameFilter filter,
        @Nullable BitSet players,
        @Nullable BitSet events) {
    static BitSet idsOf(List<NameTable.Name> names) {
        BitSet ids = new BitSet();
        names.forEach(name -> ids.set(name.id()));
        return ids;
    }

    boolean takes(FactTable.Facts facts, int row) {
        return !facts.isRemoved(row)
                && (hasPlayer(facts, row, Color.BLACK) || hasPlayer(facts, row, Color.WHITE))
                && (events == null || events.get(facts.event(row)))
                && filter.allowsYear(facts.year(row));
    }

    private boolean hasPlayer(FactTable.Facts facts, int row, Color side) {
        return players == null || (filter.color() != side.opponent() && players.get(facts.player(row, side)));
    }
}
