package sumi.protocol;

import java.io.PrintWriter;
import sumi.board.Position;

/** A position's score for the side to move. */
record Evaluation(Position position, double score, boolean exact) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("board", position.toString()).putScore("score", score, exact).put("exact", exact);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(style.bold(Numbers.score(score, exact)) + " for " + position.toMove());
    }
}
