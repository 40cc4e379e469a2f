package sumi.api;

import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.search.Line;
import sumi.search.SearchResult;

/** What a search or a solve found. It is immutable, and not a record, so that a later release can add to it. */
public final class Analysis {
    private final List<String> line;
    private final double score;
    private final boolean exact;

    Analysis(SearchResult result) {
        line = result.best().map(Line::pv).orElse(List.of()).stream()
                .map(Move::toString)
                .toList();
        score = result.score();
        exact = result.exact();
    }

    /** The best move: {@code "pass"} when that is forced, and empty when the game is over. */
    public Optional<String> move() {
        return line.stream().findFirst();
    }

    /** The best move and the play expected to follow, passes included. */
    public List<String> line() {
        return line;
    }

    /** In discs for the side to move, with the empty squares going to the winner. */
    public double score() {
        return score;
    }

    /** Whether the score is proved, and so a whole number. */
    public boolean isExact() {
        return exact;
    }

    /** For a person to read: the form may change. */
    @Override
    public String toString() {
        return (exact ? "exactly " : "about ") + score + " " + line;
    }
}
