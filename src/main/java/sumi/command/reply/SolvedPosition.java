package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import sumi.analysis.CheckedSolution;
import sumi.board.Move;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;

/** A row of {@code sumi solve}. With all moves solved, each further move has a row below it. */
public record SolvedPosition(CheckedSolution solution) implements Reply {
    private static final String INDENT = " ".repeat(7);
    private static final Table TABLE = new Table(
            Table.right("#", 5),
            Table.right("empties", 7),
            Table.left("move", 4),
            Table.right("score", 5),
            Table.right("file", 5),
            Table.right("nodes", 15),
            Table.right("seconds", 9),
            Table.left("line", 0));

    /** The number comes first, so that {@code sort} can merge shards. */
    @Override
    public void writeJson(JsonLine json) {
        SearchResult result = solution.result();
        json.put("number", solution.source().number())
                .put("board", solution.problem().position().toString())
                .put("move", move().orElse(null))
                .put("score", solution.score())
                .putStrings("pv", solution.pv())
                .put("nodes", result.nodes())
                .putSeconds("seconds", result.elapsed());
        if (solution.mode() == SolveMode.ALL_MOVES) {
            json.putObjects(
                    "moves",
                    result.lines(),
                    (line, item) -> item.put("move", line.move().toString())
                            .putScore("score", line.score(), true)
                            .putStrings("pv", line.pv()));
        }
        solution.problem()
                .score()
                .ifPresent(expected -> json.put("expected", expected).put("ok", agrees()));
    }

    @Override
    public void drawHeading(PrintWriter out, Style style) {
        out.println(TABLE.heading());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        SearchResult result = solution.result();
        String row = TABLE.row(
                solution.source().number(),
                solution.problem().position().empties(),
                move().orElse("-"),
                solution.describe(solution.score()),
                solution.problem().score().isEmpty() ? "" : agrees() ? "ok" : "WRONG",
                Numbers.grouped(result.nodes()),
                Numbers.seconds(result.elapsed()));
        drawWithLine(row, solution.pv(), out, style);
        if (solution.mode() == SolveMode.ALL_MOVES) {
            for (Line line : result.lines().stream().skip(1).toList()) {
                drawWithLine(TABLE.row("", "", line.move(), Numbers.score(line.score(), true)), line.pv(), out, style);
            }
        }
    }

    private Optional<String> move() {
        return solution.pv().stream().findFirst().map(Move::toString);
    }

    private boolean agrees() {
        return solution.disagreement().isEmpty();
    }

    /** A line that a terminal has no room for goes below its row. A pipe gets one row, however long. */
    private static void drawWithLine(String row, List<Move> line, PrintWriter out, Style style) {
        String moves = line.isEmpty() ? "game over" : Move.spaced(line);
        if (style.isPlain() || moves.length() <= TABLE.roomInLastColumn(style.width())) {
            out.println(row + TABLE.row("", "", "", "", "", "", "", moves).substring(row.length()));
        } else {
            out.println(row);
            LineText.whole(line, style.width() - INDENT.length() - 1)
                    .forEach(part -> out.println(INDENT + style.faint(part)));
        }
    }
}
