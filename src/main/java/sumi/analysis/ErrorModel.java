package sumi.analysis;

import sumi.book.BookMove;
import sumi.engine.Engine;
import sumi.eval.SearchError;
import sumi.search.Line;

/** How far a score lies from the true one. Every figure is a standard deviation in discs. */
public record ErrorModel(SearchError fitted) {
    /** The fit compares a network's searches with each other, so it misses what they all get wrong alike. */
    private static final double SHARED_ERROR = 1;

    /** Up to here, the fit was made against solved positions. */
    private static final int MAX_SOLVED_EMPTIES = 24;

    /** The share of wrong cuts, in percent, at which a search to the end is as good as one half as deep. */
    private static final double LOOSEST_CUTS = 27;

    public static ErrorModel of(Engine engine) {
        return new ErrorModel(engine.searchError());
    }

    public double deviation(int empties, Line line) {
        if (line.exact()) {
            return 0;
        }
        if (line.depth() >= empties) {
            double wrongCuts = Math.max(1, 100 - line.confidence());
            return fitted.deviation(empties, empties, empties / 2) * Math.sqrt(wrongCuts / LOOSEST_CUTS);
        }
        if (empties <= MAX_SOLVED_EMPTIES || line.depth() == empties - 1) {
            return fitted.deviation(empties, empties, line.depth());
        }
        return Math.hypot(fitted.deviation(empties, empties - 1, line.depth()), SHARED_ERROR);
    }

    /** A book's own figure is as blind as the fit to what all its searches get wrong. */
    static double deviation(BookMove move) {
        return move.exact() ? 0 : Math.hypot(move.deviationDiscs(), SHARED_ERROR);
    }
}
