package sumi.book.table;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BinaryOperator;
import sumi.book.entry.BookEntry;

/** The entries of several sources, each in {@link KeyOrder}, as one in that order. */
public final class MergedEntries implements Iterator<BookEntry> {
    private record Head(BookEntry entry, int source) {}

    private final List<Iterator<BookEntry>> sources;
    private final BinaryOperator<BookEntry> choice;
    private final Queue<Head> heads = new PriorityQueue<>(
            Comparator.comparing(Head::entry, KeyOrder.OF_ENTRIES).thenComparingInt(Head::source));

    /** {@code choice} makes one of two entries with the same key, and gets that of the earlier source first. */
    public MergedEntries(List<Iterator<BookEntry>> sources, BinaryOperator<BookEntry> choice) {
        this.sources = sources;
        this.choice = choice;
        for (int source = 0; source < sources.size(); source++) {
            refill(source);
        }
    }

    @Override
    public boolean hasNext() {
        return !heads.isEmpty();
    }

    @Override
    public BookEntry next() {
        BookEntry entry = take();
        while (hasNext() && heads.element().entry.key().equals(entry.key())) {
            entry = choice.apply(entry, take());
        }
        return entry;
    }

    private BookEntry take() {
        Head head = heads.remove();
        refill(head.source);
        return head.entry;
    }

    private void refill(int source) {
        if (sources.get(source).hasNext()) {
            heads.add(new Head(sources.get(source).next(), source));
        }
    }
}
