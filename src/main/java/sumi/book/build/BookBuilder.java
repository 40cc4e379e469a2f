package sumi.book.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Links;
import sumi.book.table.Overlay;

/**
 * Puts positions into a book. A new one costs one search, for its leaf. The positions that lead to it then need a new
 * leaf, if it was theirs.
 */
public final class BookBuilder {
    private final Overlay book;
    private final BookDraft draft;
    private final SearchCrew crew;
    private final int level;

    public BookBuilder(Overlay book, SearchCrew crew, int level) {
        this.book = book;
        this.draft = new BookDraft(book);
        this.crew = crew;
        this.level = level;
    }

    /** Adds the positions of games, and counts them. */
    public void add(GameCounts games) {
        List<Position> fresh = games.reachedBy(1)
                .map(GameCounts.Counted::position)
                .filter(position -> book.stored(PositionKey.of(position)).isEmpty())
                .toList();
        store(crew.run(searchesFor(fresh, false)));
        games.reachedBy(1).forEach(counted -> {
            BookEntry entry = book.stored(PositionKey.of(counted.position())).orElseThrow();
            book.put(entry.withGames(Math.clamp((long) entry.games() + counted.games(), 0, Integer.MAX_VALUE)));
        });
    }

    /** Searches the positions that a merge left without a leaf. */
    public void settle() {
        List<Position> unsettled = book.table().stream()
                .filter(entry -> entry.needsSearch(Links.into(book::has, entry.position())))
                .map(BookEntry::position)
                .toList();
        store(crew.run(searchesFor(unsettled, false)));
    }

    /** Whether the position's search is to be done again, deeper. Another program's values are left as they are. */
    boolean isShallow(BookEntry entry) {
        return entry.level() < level && !entry.origin().imported();
    }

    /**
     * The searches that put these positions into the book or up to its level, and leave every leaf right.
     *
     * @param estimates whether runners-up get a shallower search, as befits a book that grows on: if one comes close
     *     to the best move, it soon becomes a position with a search of its own
     */
    List<EntrySearch> searchesFor(List<Position> wanted, boolean estimates) {
        Map<PositionKey, Position> byKey = new LinkedHashMap<>();
        wanted.forEach(position -> byKey.putIfAbsent(PositionKey.of(position), position));
        Predicate<Position> known = position -> byKey.containsKey(PositionKey.of(position)) || book.has(position);
        Map<PositionKey, EntrySearch> searches = new LinkedHashMap<>();
        byKey.forEach((key, position) -> {
            Optional<BookEntry> old = book.stored(key);
            searches.put(key, search(position, old, known, estimates));
            if (old.isEmpty()) {
                for (Position parent : draft.parentsOf(position)) {
                    BookEntry entry = book.find(parent).orElseThrow();
                    if (!byKey.containsKey(entry.key()) && !entry.isSettled(Links.into(known, entry.position()))) {
                        searches.putIfAbsent(entry.key(), search(parent, Optional.of(entry), known, estimates));
                    }
                }
            }
        });
        return List.copyOf(searches.values());
    }

    /** Returns the keys of the entries, and of all that lead to them. */
    Set<PositionKey> store(Collection<BookEntry> searched) {
        List<BookEntry> counted = new ArrayList<>();
        for (BookEntry entry : searched) {
            int games = book.stored(entry.key()).map(BookEntry::games).orElse(0);
            counted.add(entry.withGames(Math.max(games, entry.games())));
        }
        return draft.put(counted);
    }

    /** No leaf is searched less deep than its position was, unless another program chose that level. */
    private EntrySearch search(
            Position position, Optional<BookEntry> old, Predicate<Position> known, boolean estimates) {
        int least = old.filter(entry -> !entry.origin().imported())
                .map(BookEntry::level)
                .orElse(0);
        return new EntrySearch(
                position,
                Links.into(known, position),
                Math.max(level, least),
                old.filter(entry -> !isShallow(entry)),
                estimates);
    }
}
