package sumi.command.reply;

import java.io.PrintWriter;
import sumi.analysis.Estimate;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** A position's score for the side to move. */
public record Evaluation(Estimate estimate) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("board", estimate.position().toString())
                .putScore("score", estimate.score(), estimate.exact())
                .put("exact", estimate.exact());
        estimate.move().ifPresent(move -> json.put("move", move.toString()).put("nodes", estimate.nodes()));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(style.bold(Numbers.score(estimate.score(), estimate.exact())) + " for "
                + estimate.position().toMove());
    }
}
