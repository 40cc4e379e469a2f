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
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.eval.Score;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.Searcher;
import sumi.search.StopSignal;

/** Searches positions for their leaves, each searcher on a thread of its own. */
record LeafSearches(List<Searcher> searchers) {
    /**
     * A search of a position, on the board as it is given.
     *
     * @param ceiling for a runner-up, which need only be estimated: the score of the move that beat it
     */
    record LeafRequest(Position position, int level, OptionalInt ceiling) {
        /** An even number, since searches of odd and even depth disagree. */
        private static final int LEVELS_SAVED = 4;

        /** Below this there is little to save. */
        private static final int LOWEST_ESTIMATE = 10;

        /** With at most this many more empty squares than its depth, a level solves, and is then not cut short. */
        private static final int ENDING = 10;

        int ownLevel() {
            boolean estimates = ceiling.isPresent()
                    && level - LEVELS_SAVED >= LOWEST_ESTIMATE
                    && position.empties() > level + ENDING;
            return estimates ? level - LEVELS_SAVED : level;
        }
    }

    /** Takes the requests in order. Each leaf is the best move to a position that is not among {@code known}. */
    Map<PositionKey, Leaf> search(List<LeafRequest> requests, Set<PositionKey> known) {
        Queue<LeafRequest> waiting = new ConcurrentLinkedQueue<>(requests);
        Map<PositionKey, Leaf> leaves = new ConcurrentHashMap<>();
        List<CompletableFuture<Void>> work = new ArrayList<>();
        for (Searcher searcher : searchers) {
            Runnable drain = () -> {
                for (LeafRequest request = waiting.poll(); request != null; request = waiting.poll()) {
                    leaves.put(PositionKey.of(request.position), leaf(searcher, request, known));
                }
            };
            work.add(CompletableFuture.runAsync(
                    drain, task -> Thread.ofPlatform().name("book").daemon().start(task)));
        }
        work.forEach(CompletableFuture::join);
        return leaves;
    }

    private static Leaf leaf(Searcher searcher, LeafRequest request, Set<PositionKey> known) {
        Position position = request.position;
        long links = Links.into(known, position);
        // An entry needs a leaf even where all moves are links, in case it is ever read without them.
        Set<Move> skipped = links == Links.all(position)
                ? Set.of()
                : Links.moves(links, position).stream().collect(toSet());
        int ownLevel = request.ownLevel();
        StopSignal stop = new StopSignal();
        // Stopping the full level early keeps its selectivity, and so can use what the full search left in the table.
        SearchResult result =
                searcher.searchOthers(position, skipped, Limits.ofLevel(request.level), 1, stop, sofar -> {
                    if (ownLevel < request.level && sofar.lines().getFirst().depth() >= ownLevel) {
                        stop.stop();
                    }
                });
        Move move = result.best().map(Line::move).orElse(Move.PASS);
        int ceiling = ownLevel < request.level ? request.ceiling.orElseThrow() : Score.MAX;
        int score = Math.clamp(Math.round(result.score() * Score.DISC), -Score.MAX, ceiling);
        return new Leaf(Symmetry.canonical(position).apply(move), score, request.level, ownLevel, result.exact());
    }
}
