package sumi.book.build;

import java.util.Optional;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Leaf;
import sumi.book.entry.Links;
import sumi.book.entry.Origin;
import sumi.eval.Score;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.Searcher;
import sumi.search.StopSignal;

/**
 * The search for one entry's leaf. It depends on no other, so any thread or machine can do it.
 *
 * @param position as its line plays it, never turned, so that the table still holds much from its neighbours' searches
 * @param links its moves into the book, once the round is over
 * @param old its entry, if that stays and needs only a new leaf
 * @param estimates whether such a runner-up may be searched less deep
 */
record EntrySearch(Position position, long links, int level, Optional<BookEntry> old, boolean estimates) {
    /** An even number, since searches of odd and even depth disagree. */
    private static final int LEVELS_SAVED = 4;

    /** Below this there is little to save. */
    private static final int LOWEST_ESTIMATE = 10;

    /** With at most this many more empty squares than its depth, a level solves, and is then not cut short. */
    private static final int ENDING = 10;

    /** An entry whose value is yet to be backed up, and the nodes that it took. */
    record SearchedEntry(BookEntry entry, long nodes) {}

    PositionKey key() {
        return PositionKey.of(position);
    }

    /** Whether this entry of the same position, which was searched elsewhere, will do. */
    boolean isAnsweredBy(BookEntry entry) {
        return entry.origin().equals(unsearched().origin()) && entry.isSettled(linksOnStoredBoard());
    }

    SearchedEntry run(Searcher searcher) {
        if (links == Links.all(position)) {
            return new SearchedEntry(unsearched(), 0);
        }
        Optional<Leaf> beatenBy = deeperFavourite();
        int depth = beatenBy.isPresent() ? level - LEVELS_SAVED : level;
        SearchResult result = searcher.searchOthers(
                position, Set.copyOf(Move.allIn(links)), Limits.ofLevel(depth), 1, new StopSignal(), _ -> {});
        int score = Math.clamp(
                Math.round(result.score() * Score.DISC),
                -Score.MAX,
                beatenBy.map(Leaf::score).orElse(Score.MAX));
        Leaf leaf = new Leaf(result.best().orElseThrow().move(), score, depth, result.exact(), links);
        return new SearchedEntry(unsearched().withLeaf(leaf.turned(Symmetry.canonical(position))), result.nodes());
    }

    /** The old leaf, if its successor is only to be estimated. An estimate must not overtake it. */
    private Optional<Leaf> deeperFavourite() {
        boolean saves = estimates && level - LEVELS_SAVED >= LOWEST_ESTIMATE && position.empties() > level + ENDING;
        return old.filter(entry -> saves && !entry.missesLinks(linksOnStoredBoard()))
                .flatMap(BookEntry::leaf);
    }

    private BookEntry unsearched() {
        return old.orElseGet(
                () -> new BookEntry(key(), new BookValue(0, Score.MAX), Origin.searched(level), Optional.empty(), 0));
    }

    private long linksOnStoredBoard() {
        return Links.turned(links, position, Symmetry.canonical(position));
    }
}
