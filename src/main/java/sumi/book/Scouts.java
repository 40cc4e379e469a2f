package sumi.book;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.eval.Score;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.Searcher;
import sumi.search.StopSignal;

/** Searches positions for their leaves, each searcher on a thread of its own. */
record Scouts(List<Searcher> searchers) {
    /**
     * A search of a position, on the board as it is given.
     *
     * @param ceiling for a runner-up, which need only be estimated: the score of the move that beat it
     */
    record Errand(Position position, int level, OptionalInt ceiling) {
        /** Even, since the side that moves last looks better than it is. */
        private static final int LEVELS_SAVED = 4;

        /** Below this there is little to save. */
        private static final int LOWEST_ESTIMATE = 10;

        /** A level starts solving about this far beyond its depth, and a proof is worth its cost. */
        private static final int ENDING = 10;

        int ownLevel() {
            boolean estimates = ceiling.isPresent()
                    && level - LEVELS_SAVED >= LOWEST_ESTIMATE
                    && position.empties() > level + ENDING;
            return estimates ? level - LEVELS_SAVED : level;
        }
    }

    /** Takes the errands in order. Each leaf is the best move to a position that is not among {@code known}. */
    Map<Key, Leaf> search(List<Errand> errands, Set<Key> known) {
        Queue<Errand> waiting = new ConcurrentLinkedQueue<>(errands);
        Map<Key, Leaf> leaves = new ConcurrentHashMap<>();
        List<CompletableFuture<Void>> work = new ArrayList<>();
        for (Searcher searcher : searchers) {
            Runnable scout = () -> {
                for (Errand errand = waiting.poll(); errand != null; errand = waiting.poll()) {
                    leaves.put(Key.of(errand.position), leaf(searcher, errand, known));
                }
            };
            work.add(CompletableFuture.runAsync(
                    scout, task -> Thread.ofPlatform().name("book").daemon().start(task)));
        }
        work.forEach(CompletableFuture::join);
        return leaves;
    }

    private static Leaf leaf(Searcher searcher, Errand errand, Set<Key> known) {
        Position position = errand.position;
        long links = Links.into(known, position);
        // An entry needs a leaf even where all moves are links, in case it is ever read without them.
        Set<Move> skipped = links == Links.all(position)
                ? Set.of()
                : Links.moves(links, position).stream().collect(toSet());
        int ownLevel = errand.ownLevel();
        StopSignal stop = new StopSignal();
        // Stopping the full level early keeps its selectivity, and so can use what the full search left in the table.
        SearchResult result = searcher.searchOthers(position, skipped, Limits.ofLevel(errand.level), 1, stop, sofar -> {
            if (ownLevel < errand.level && sofar.lines().getFirst().depth() >= ownLevel) {
                stop.stop();
            }
        });
        Move move = result.best().map(Line::move).orElse(Move.PASS);
        int ceiling = ownLevel < errand.level ? errand.ceiling.orElseThrow() : Score.MAX;
        int score = Math.clamp(Math.round(result.score() * Score.DISC), -Score.MAX, ceiling);
        return new Leaf(Symmetry.canonical(position).apply(move), score, errand.level, ownLevel, result.exact());
    }
}
