package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import sumi.board.Color;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;
import sumi.search.SearchResult;

/** The result of a solve, which is exact unless it was stopped. */
public record Solution(Position position, SearchResult result) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("board", position.toString())
                .put("move", result.best().map(line -> line.move().toString()).orElse(null))
                .putScore("score", result.score(), result.exact())
                .put("exact", result.exact())
                .putStrings("pv", result.best().map(Line::pv).orElse(List.of()))
                .put("nodes", result.nodes())
                .putSeconds("seconds", result.elapsed());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        new Hints(Advice.searched(result), List.of(position)).draw(out, style);
        if (!position.isOver()) {
            out.println(result.exact() ? outcome() : "Stopped before the result was proved.");
        }
    }

    private String outcome() {
        Color winner =
                result.score() > 0 ? position.toMove() : position.toMove().opponent();
        return result.score() == 0
                ? "Perfect play draws."
                : "With perfect play " + winner + " wins by " + Math.round(Math.abs(result.score())) + ".";
    }
}
