package sumi.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import sumi.board.Move;
import sumi.search.Line;
import sumi.search.SearchResult;

/**
 * The best moves of a position, of which some may come from the book.
 *
 * @param bookGames for each move that does, how many added games went that way
 */
public record Advice(SearchResult result, Map<Move, Integer> bookGames) {
    public Advice {
        bookGames = Map.copyOf(bookGames);
    }

    public static Advice searched(SearchResult result) {
        return new Advice(result, Map.of());
    }

    public boolean isFromBook(Line line) {
        return bookGames.containsKey(line.move());
    }

    public int games(Line line) {
        return bookGames.getOrDefault(line.move(), 0);
    }

    /** These moves and those of a search, best first. */
    Advice with(SearchResult others) {
        List<Line> lines = new ArrayList<>(result.lines());
        lines.addAll(others.lines());
        lines.sort(Comparator.comparingDouble(line -> -line.score()));
        boolean exact = result.exact() && others.exact();
        return new Advice(
                new SearchResult(lines, lines.getFirst().score(), exact, others.nodes(), others.elapsed()), bookGames);
    }
}
