package sumi.book.table;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Entries;
import sumi.book.entry.Link;

/** A table with all its values backed up anew, which takes four bytes of memory for each. */
public final class Revaluation implements Entries, Iterable<BookEntry> {
    private final BookTable table;
    private final BiFunction<BookEntry, List<Link>, BookValue> rule;
    private final short[] scores;
    private final short[] deviations;
    private final BitSet done = new BitSet();

    public Revaluation(BookTable table, BiFunction<BookEntry, List<Link>, BookValue> rule) {
        this.table = table;
        this.rule = rule;
        this.scores = new short[table.size()];
        this.deviations = new short[table.size()];
    }

    @Override
    public Optional<BookEntry> stored(PositionKey key) {
        return table.numbered(key).map(found -> {
            int number = found.number();
            if (!done.get(number)) {
                BookValue value = rule.apply(found.entry(), links(key.position()));
                scores[number] = (short) value.score();
                deviations[number] = (short) value.deviation();
                done.set(number);
            }
            return found.entry().withValue(new BookValue(scores[number], deviations[number]));
        });
    }

    @Override
    public Iterator<BookEntry> iterator() {
        return table.stream()
                .map(entry -> stored(entry.key()).orElseThrow(table::damaged))
                .iterator();
    }
}
