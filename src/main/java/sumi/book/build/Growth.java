package sumi.book.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;
import sumi.book.table.Overlay;
import sumi.io.Shard;

/**
 * Grows a book in rounds: first its shallow searches again, by their {@link Influence}, then the positions of games,
 * then its {@link Frontier}. A first round follows from the book and the plan alone, so a build can go on from any saved
 * book, and shards agree.
 */
public final class Growth {
    /** Deeper searches change which leaves matter, so the shallow ones are ranked this often on the way through a book. */
    private static final int RANKINGS = 30;

    private final Overlay book;
    private final SearchCrew crew;
    private final BookBuilder builder;
    private final GrowthPlan plan;
    private final Frontier frontier;
    private final int level;
    private final Iterator<Position> seeds;
    private Iterator<Position> shallow = Collections.emptyIterator();
    private boolean isDeepEnough;
    private int rounds;

    public Growth(Overlay book, SearchCrew crew, int level, GrowthPlan plan) {
        this.book = book;
        this.crew = crew;
        this.builder = new BookBuilder(book, crew, level);
        this.level = level;
        this.plan = plan;
        this.frontier = new Frontier(book, plan.plies());
        List<Position> missing = new ArrayList<>();
        // Counts are not summed, so that a build can be run again with the same games.
        plan.seeds().reachedBy(plan.leastGames()).forEach(seed -> {
            Optional<BookEntry> entry = book.stored(PositionKey.of(seed.position()));
            if (entry.isEmpty()) {
                missing.add(seed.position());
            } else if (entry.get().games() < seed.games()) {
                book.put(entry.get().withGames(seed.games()));
            }
        });
        this.seeds = missing.iterator();
    }

    /** Adds a round, unless the plan is fulfilled, and returns whether it did. What shards have searched is taken. */
    public boolean addRound(Entries fromShards) {
        List<EntrySearch> round = nextRound();
        List<BookEntry> entries = new ArrayList<>();
        List<EntrySearch> open = new ArrayList<>();
        for (EntrySearch search : round) {
            fromShards
                    .stored(search.key())
                    .filter(search::isAnsweredBy)
                    .ifPresentOrElse(entries::add, () -> open.add(search));
        }
        entries.addAll(crew.run(open));
        entries.replaceAll(
                entry -> entry.withGames(Math.max(entry.games(), plan.seeds().of(entry.key()))));
        frontier.forget(builder.store(entries));
        return !round.isEmpty();
    }

    /** Does one share of the next round's searches, and leaves the book as it is. */
    public List<BookEntry> searchShare(Shard shard) {
        List<EntrySearch> round = nextRound();
        return crew.run(IntStream.range(0, round.size())
                .filter(index -> shard.owns(index + 1L))
                .mapToObj(round::get)
                .toList());
    }

    private List<EntrySearch> nextRound() {
        if (rounds++ >= plan.rounds()) {
            return List.of();
        }
        int size = plan.roundSizeAt(book.size());
        if (!isDeepEnough && !shallow.hasNext()) {
            shallow = heaviestShallow(Math.max(size, book.size() / RANKINGS)).iterator();
            isDeepEnough = !shallow.hasNext();
        }
        if (!isDeepEnough) {
            return builder.searchesFor(take(shallow, size), false);
        }
        int room = Math.min(size, plan.positions() - book.size());
        return builder.searchesFor(seeds.hasNext() ? take(seeds, room) : frontier.next(room), true);
    }

    private List<Position> heaviestShallow(int count) {
        // The start's level is the book's, so with it first, a build that is stopped goes on at the new level.
        if (book.find(Position.START).filter(builder::isShallow).isPresent()) {
            return List.of(Position.START);
        }
        List<BookEntry> entries = book.stream().filter(builder::isShallow).toList();
        return entries.isEmpty() ? List.of() : new Influence(book).heaviest(entries, level, count);
    }

    private static List<Position> take(Iterator<Position> positions, int count) {
        List<Position> taken = new ArrayList<>();
        while (taken.size() < count && positions.hasNext()) {
            taken.add(positions.next());
        }
        return taken;
    }
}
