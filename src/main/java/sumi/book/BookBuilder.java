package sumi.book;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.LeafSearches.LeafRequest;
import sumi.search.Searcher;

/**
 * Makes larger books of smaller ones. A new position costs one full search.
 *
 * <p>Its parent then needs a new leaf. While a book grows, that runner-up is only estimated: the parent's full search
 * has shown that it is not the best move, and if it comes close, it soon becomes a position with a search of its own.
 *
 * <p>The searchers should share one large table. Positions are searched as their lines play them, never turned, so the
 * table still holds much of each search from the one before it in the line.
 */
public final class BookBuilder {
    /** A round adds one position for this many in the book, so that it grows much as it would one by one. */
    private static final int ROUND_SHARE = 50;

    private static final int SMALLEST_ROUND = 4;
    private static final int LARGEST_ROUND = 512;

    private final LeafSearches searches;
    private final int level;

    private enum RunnersUp {
        SEARCHED,
        ESTIMATED
    }

    public BookBuilder(List<Searcher> searchers, int level) {
        this.searches = new LeafSearches(List.copyOf(searchers));
        this.level = level;
    }

    /**
     * Brings every search up to the level, then grows the book to {@code size} positions, or until it has all those
     * within {@code plies} moves of the start. Each round's book goes to {@code rounds}, and can be resumed from.
     */
    public Book grow(Book start, int size, int plies, Consumer<Book> rounds) {
        Book book = deepen(settle(start), rounds);
        while (book.size() < size) {
            Frontier frontier = new Frontier(book);
            int round = Math.clamp(book.size() / ROUND_SHARE, SMALLEST_ROUND, LARGEST_ROUND);
            List<Position> likeliest = frontier.likeliest(Math.min(round, size - book.size()), plies);
            if (likeliest.isEmpty()) {
                break;
            }
            book = extend(book, likeliest, frontier.inside(), RunnersUp.ESTIMATED);
            rounds.accept(book);
        }
        return book;
    }

    /** Adds games, each given as its positions, and counts them. */
    public Book add(Book book, List<List<Position>> games) {
        List<Position> positions = games.stream().flatMap(List::stream).toList();
        List<Position> fresh = positions.stream()
                .filter(position -> !book.entries().containsKey(PositionKey.of(position)))
                .toList();
        Map<PositionKey, BookEntry> entries =
                new HashMap<>(extend(book, fresh, positions, RunnersUp.SEARCHED).entries());
        positions.forEach(
                position -> entries.computeIfPresent(PositionKey.of(position), (_, old) -> old.withOneMoreGame()));
        return new Book(entries);
    }

    /** Searches the positions that a merge left without a leaf. */
    public Book settle(Book book) {
        return extend(book, List.of(), List.of(), RunnersUp.SEARCHED);
    }

    private Book deepen(Book start, Consumer<Book> rounds) {
        List<Position> shallow = byKey(
                        new Frontier(start).inside(), start.entries().keySet())
                .values()
                .stream()
                .filter(position -> levelIn(start.entries(), position, 0) < level)
                .sorted(Comparator.comparingInt(Frontier::stageOf).reversed())
                .toList();
        Book book = start;
        for (int from = 0; from < shallow.size(); from += LARGEST_ROUND) {
            book = extend(
                    book,
                    shallow.subList(from, Math.min(from + LARGEST_ROUND, shallow.size())),
                    List.of(),
                    RunnersUp.SEARCHED);
            rounds.accept(book);
        }
        return book;
    }

    /**
     * Searches the {@code wanted} positions, and those whose leaf has become a link by that. Each is searched as it is
     * turned in {@code asPlayed}, if it is there.
     */
    private Book extend(Book book, List<Position> wanted, List<Position> asPlayed, RunnersUp runnersUp) {
        Set<PositionKey> due =
                new HashSet<>(wanted.stream().map(PositionKey::of).toList());
        Set<PositionKey> keys = new HashSet<>(book.entries().keySet());
        keys.addAll(due);
        Map<PositionKey, BookEntry> entries = Book.linked(List.of(book.entries()), keys);
        entries.forEach((key, entry) -> {
            if (!entry.settled()) {
                due.add(key);
            }
        });
        List<LeafRequest> requests = new ArrayList<>();
        for (Position position : byKey(
                        Stream.concat(wanted.stream(), asPlayed.stream()).toList(), due)
                .values()) {
            BookEntry old = entries.get(PositionKey.of(position));
            OptionalInt ceiling = old != null && runnersUp == RunnersUp.ESTIMATED
                    ? OptionalInt.of(old.leaf().score())
                    : OptionalInt.empty();
            requests.add(new LeafRequest(position, levelIn(entries, position, level), ceiling));
        }
        // From the end of each line backwards, so that the table helps.
        requests.sort(Comparator.comparingInt(request -> -Frontier.stageOf(request.position())));
        searches.search(requests, keys).forEach((key, leaf) -> {
            BookEntry old = entries.get(key);
            entries.put(
                    key, new BookEntry(Links.into(keys, key.position()), leaf, true, old == null ? 0 : old.games()));
        });
        return new Book(entries);
    }

    /** A position for each key: the first of {@code preferred} with that key, or else the key's own. */
    private static Map<PositionKey, Position> byKey(List<Position> preferred, Set<PositionKey> keys) {
        Map<PositionKey, Position> boards = new LinkedHashMap<>();
        for (Position position : preferred) {
            PositionKey key = PositionKey.of(position);
            if (keys.contains(key)) {
                boards.putIfAbsent(key, position);
            }
        }
        keys.stream().sorted().forEach(key -> boards.putIfAbsent(key, key.position()));
        return boards;
    }

    /** The level of a position's search, or {@code least} if that is more: no search replaces a deeper one. */
    private static int levelIn(Map<PositionKey, BookEntry> entries, Position position, int least) {
        BookEntry entry = entries.get(PositionKey.of(position));
        return entry == null ? least : Math.max(least, entry.leaf().level());
    }
}
