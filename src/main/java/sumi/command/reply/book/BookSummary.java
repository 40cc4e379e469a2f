package sumi.command.reply.book;

import java.io.PrintWriter;
import sumi.book.BookReport;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** What a book holds, its faults if it has any, and the nodes that this run searched. */
public record BookSummary(BookReport report, long nodes) implements Reply {
    public BookSummary(BookReport report) {
        this(report, 0);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("positions", report.positions())
                .put("reachable", report.reachable())
                .put("plies", report.plies())
                .put("lowestLevel", report.lowestLevel())
                .put("highestLevel", report.highestLevel());
        report.start().ifPresent(move -> json.putScore("score", move.discs(), move.exact()));
        json.put("wrongLinks", report.wrongLinks())
                .put("unsettled", report.unsettled())
                .put("nodes", nodes);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        String levels = report.lowestLevel() == report.highestLevel()
                ? "level " + report.lowestLevel()
                : "levels " + report.lowestLevel() + " to " + report.highestLevel();
        out.println(Numbers.grouped(report.positions()) + " positions at " + levels);
        report.start()
                .ifPresent(move -> out.println(Numbers.grouped(report.reachable()) + " from the start, up to move "
                        + report.plies() + "; the start is worth " + Numbers.score(move.discs(), move.exact())));
        if (nodes > 0) {
            out.println(Numbers.counted(nodes, "node") + " searched");
        }
        if (!report.isSound()) {
            out.println(Numbers.grouped(report.wrongLinks()) + " with wrong links and "
                    + Numbers.grouped(report.unsettled()) + " in need of a search; `sumi book merge` mends both");
        }
    }
}
