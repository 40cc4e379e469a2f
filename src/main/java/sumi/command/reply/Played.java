package sumi.command.reply;

import java.io.PrintWriter;
import java.util.Locale;
import sumi.engine.Version;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;
import sumi.search.SearchResult;

/** The engine's move. */
public record Played(Line line, boolean fromBook) implements Reply {
    public Played(Line line) {
        this(line, false);
    }

    /** Only the book answers without a search. */
    public static Played of(SearchResult result) {
        return new Played(result.lines().getFirst(), result.elapsed().isZero());
    }

    /** {@code +3.25, depth 12}, {@code +4, exact} or {@code -0.50, book}. */
    public String verdict() {
        String searched = line.exact() ? "exact" : "depth " + Hints.depth(line);
        return Numbers.score(line.score(), line.exact()) + ", " + (fromBook ? "book" : searched);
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
