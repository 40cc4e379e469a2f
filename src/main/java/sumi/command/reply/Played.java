package sumi.command.reply;

import java.io.PrintWriter;
import java.util.Locale;
import sumi.engine.Version;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;

/** The engine's move. */
public record Played(Line line) implements Reply {
    /** {@code +3.25, depth 12}, or {@code +4, exact}. */
    public String verdict() {
        return Numbers.score(line.score(), line.exact()) + (line.exact() ? ", exact" : ", depth " + Hints.depth(line));
    }

    /** As Edax's scripts expect it. */
    public String announcement() {
        return Version.NAME + " plays " + line.move().toString().toUpperCase(Locale.ROOT);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("move", line.move().toString()).putScore("score", line.score(), line.exact());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(announcement());
    }
}
