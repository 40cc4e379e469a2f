package sumi.command.reply;

import java.io.PrintWriter;
import sumi.analysis.CheckedEstimate;
import sumi.analysis.Estimate;
import sumi.board.Move;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** A row of {@code sumi eval}. */
public record EvaluatedPosition(CheckedEstimate checked) implements Reply {
    private static final Table TABLE = new Table(
            Table.right("#", 5),
            Table.left("board", 66),
            Table.right("score", 7),
            Table.left("move", 4),
            Table.right("file", 4));

    @Override
    public void writeJson(JsonLine json) {
        json.put("number", checked.number());
        new Evaluation(checked.estimate()).writeJson(json);
        checked.expected().ifPresent(expected -> json.put("expected", expected));
    }

    /** Names only the columns that this row fills. */
    @Override
    public void drawHeading(PrintWriter out, Style style) {
        boolean searched = checked.estimate().move().isPresent();
        out.println(TABLE.row(
                "#",
                "board",
                "score",
                searched ? "move" : "",
                checked.expected().isPresent() ? "file" : ""));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Estimate estimate = checked.estimate();
        out.println(TABLE.row(
                checked.number(),
                estimate.position(),
                Numbers.score(estimate.score(), estimate.exact()),
                estimate.move().map(Move::toString).orElse(""),
                checked.expected().isPresent()
                        ? Numbers.score(checked.expected().getAsInt(), true)
                        : ""));
    }
}
