package sumi.command.reply.database;

import java.io.PrintWriter;
import java.util.List;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * A list of games as one reply, for a session.
 *
 * @param count how many were found, listed or not
 * @param opener the command that opens one of them
 */
public record GameRows(List<GameRow> rows, int count, String opener) implements Reply {
    /** The line under a list. */
    public static String total(int listed, int count) {
        String games = Numbers.counted(count, "game");
        return listed == count ? games + "." : "The latest " + listed + " of " + games + "; see --limit.";
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("count", count).putObjects("games", rows, GameRow::writeJson);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (!rows.isEmpty()) {
            rows.getFirst().drawHeading(out, style);
        }
        rows.forEach(row -> row.draw(out, style));
        out.println(style.faint(total(rows.size(), count) + (rows.isEmpty() ? "" : " '" + opener + "' opens one.")));
    }
}
