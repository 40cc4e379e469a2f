package sumi.command.reply.database;

import java.io.PrintWriter;
import sumi.database.GameImport;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** What an import did. */
public record ImportTotals(GameImport.Summary summary) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("added", summary.added())
                .put("duplicates", summary.duplicates())
                .put("bad", summary.faults())
                .put("games", summary.games())
                .put("complete", summary.complete());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(summary.describe());
    }
}
