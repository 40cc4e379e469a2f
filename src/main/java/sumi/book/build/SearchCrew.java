package sumi.book.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import sumi.board.PositionKey;
import sumi.book.build.EntrySearch.SearchedEntry;
import sumi.book.entry.BookEntry;
import sumi.search.Searcher;

/** Runs searches, each searcher on a thread of its own. They should share one large table. */
public final class SearchCrew {
    private final List<Searcher> searchers;
    private final LongAdder nodes = new LongAdder();

    public SearchCrew(List<Searcher> searchers) {
        this.searchers = List.copyOf(searchers);
    }

    /** Of all its searches so far. */
    public long nodes() {
        return nodes.sum();
    }

    /** Takes them in order, and returns their entries in that order. */
    List<BookEntry> run(List<EntrySearch> searches) {
        Queue<EntrySearch> waiting = new ConcurrentLinkedQueue<>(searches);
        Map<PositionKey, BookEntry> done = new ConcurrentHashMap<>();
        List<CompletableFuture<Void>> work = new ArrayList<>();
        for (Searcher searcher : searchers) {
            Runnable drain = () -> {
                for (EntrySearch search = waiting.poll(); search != null; search = waiting.poll()) {
                    SearchedEntry result = search.run(searcher);
                    nodes.add(result.nodes());
                    done.put(search.key(), result.entry());
                }
            };
            work.add(CompletableFuture.runAsync(
                    drain, task -> Thread.ofPlatform().name("book").daemon().start(task)));
        }
        work.forEach(CompletableFuture::join);
        return searches.stream()
                .map(search -> Objects.requireNonNull(done.get(search.key())))
                .toList();
    }
}
