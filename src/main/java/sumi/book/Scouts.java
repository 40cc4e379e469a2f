package sumi.book;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    /** A search of a position, on the board as it is given. */
    record Errand(Position position, int level) {}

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
        SearchResult result =
                searcher.searchOthers(position, skipped, Limits.ofLevel(errand.level), 1, new StopSignal(), _ -> {});
        Move move = result.best().map(Line::move).orElse(Move.PASS);
        int score = (int) Math.clamp(Math.round(result.score() * Score.DISC), -Score.MAX, Score.MAX);
        return new Leaf(Symmetry.canonical(position).apply(move), score, errand.level, result.exact());
    }
}
