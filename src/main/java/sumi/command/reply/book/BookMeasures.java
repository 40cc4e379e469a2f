package sumi.command.reply.book;

import java.io.PrintWriter;
import java.util.LongSummaryStatistics;
import sumi.book.study.BookAccuracy;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * How a book does on scored positions and on games. What was not measured is left out.
 *
 * @param held for each game, the moves that it stayed in the book
 */
public record BookMeasures(BookAccuracy accuracy, LongSummaryStatistics held) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        if (accuracy.positions() > 0) {
            json.put("positions", accuracy.positions()).put("covered", accuracy.covered());
        }
        if (accuracy.covered() > 0) {
            json.putDecimal("meanError", accuracy.meanError(), 3)
                    .put("withinDeviation", accuracy.withinDeviation())
                    .put("settled", accuracy.settled());
        }
        if (accuracy.settled() > 0) {
            json.putDecimal("settledError", accuracy.settledError(), 3)
                    .put("settledWithinADisc", accuracy.settledWithinADisc());
        }
        if (held.getCount() > 0) {
            json.put("games", held.getCount()).putDecimal("pliesHeld", held.getAverage(), 2);
        }
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (accuracy.positions() > 0) {
            out.println("The book has " + Numbers.grouped(accuracy.covered()) + " of "
                    + Numbers.counted(accuracy.positions(), "position") + " ("
                    + share(accuracy.covered(), accuracy.positions()) + ")");
        }
        if (accuracy.covered() > 0) {
            out.println("Mean error " + Numbers.decimal(accuracy.meanError(), 3) + " discs; "
                    + share(accuracy.withinDeviation(), accuracy.covered()) + " within the book's own deviation");
        }
        if (accuracy.settled() > 0) {
            out.println("Of the " + Numbers.grouped(accuracy.settled()) + " that are settled: mean error "
                    + Numbers.decimal(accuracy.settledError(), 3) + " discs; "
                    + share(accuracy.settledWithinADisc(), accuracy.settled()) + " within a disc");
        }
        if (held.getCount() > 0) {
            out.println("The book holds " + Numbers.counted(held.getCount(), "game") + " for "
                    + Numbers.decimal(held.getAverage(), 2) + " plies on average");
        }
    }

    private static String share(long part, long whole) {
        return Numbers.decimal(100.0 * part / whole, 1) + "%";
    }
}
