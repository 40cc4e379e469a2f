package sumi.api;

import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.search.Line;
import sumi.search.SearchResult;

/** What a search or a solve found. It is immutable, and not a record, so that a later release can add to it. */
public final class Analysis {
    private final Line found;
    private final long nodes;

    /** The result's best move, or the final score when the game is over. */
    Analysis(SearchResult result) {
        this(result.best().orElse(new Line(result.score(), 0, 100, result.exact(), List.of())), result);
    }

    private Analysis(Line found, SearchResult result) {
        this.found = found;
        nodes = result.nodes();
    }

    /** One for each move of the result, best first. */
    static List<Analysis> ofEachMove(SearchResult result) {
        return result.lines().stream().map(found -> new Analysis(found, result)).toList();
    }

    /** The best move: {@code "pass"} when that is forced, and empty when the game is over. */
    public Optional<String> move() {
        return line().stream().findFirst();
    }

    /** The best move and the play expected to follow, passes included. */
    public List<String> line() {
        return found.pv().stream().map(Move::toString).toList();
    }

    /** In discs for the side to move, with the empty squares going to the winner. */
    public double score() {
        return found.score();
    }

    /** Whether the score is proved, and so a whole number. */
    public boolean isExact() {
        return found.exact();
    }

    /** In moves, passes not counted; the number of empty squares when the search reached the end. */
    public int depth() {
        return found.depth();
    }

    /** The positions that the whole search has visited; none for a move of the book. */
    public long nodes() {
        return nodes;
    }

    /** For a person to read: the form may change. */
    @Override
    public String toString() {
        return (isExact() ? "exactly " : "about ") + score() + " " + line();
    }
}
