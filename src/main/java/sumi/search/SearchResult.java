package sumi.search;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a search has found so far.
 *
 * @param lines the best moves, best first: a lone pass when one is forced, and none when the game is over
 * @param score the best line's, or the final score when the game is over
 * @param exact whether the search ran to its end and proved every line
 */
public record SearchResult(List<Line> lines, double score, boolean exact, long nodes, Duration elapsed) {
    public SearchResult {
        lines = List.copyOf(lines);
    }

    public Optional<Line> best() {
        return lines.stream().findFirst();
    }
}
