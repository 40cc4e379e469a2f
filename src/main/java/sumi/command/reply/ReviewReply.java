package sumi.command.reply;

import java.io.PrintWriter;
import java.util.Locale;
import sumi.analysis.GameReview;
import sumi.analysis.GameReview.Totals;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** The review of the game with this number in its file. */
public record ReviewReply(long number, GameReview review) implements Reply {
    private static final int RED = 167;

    private static final Table TABLE = new Table(
            Table.right("#", 3),
            Table.left("side", 5),
            Table.left("move", 4),
            Table.right("score", 7),
            Table.left("best", 4),
            Table.right("loss", 6));

    /** The number comes first, so that {@code sort} can merge shards. */
    @Override
    public void writeJson(JsonLine json) {
        Game game = review.game();
        json.put("number", number)
                .put("black", game.info().black())
                .put("white", game.info().white())
                .put("event", game.info().event())
                .put("date", game.info().date())
                .put("result", game.result().map(Result::toString).orElse(null))
                .put("start", game.start().toString())
                .putObjects("moves", review.moves(), ReviewReply::writeMove)
                .putObject("totals", totals -> {
                    for (Color side : Color.values()) {
                        totals.putObject(key(side), own -> writeTotals(review.totals(side), own));
                    }
                });
        review.decidingMove().ifPresent(move -> json.putObject("decisive", own -> writeMove(move, own)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(style.bold(heading()));
        out.println(TABLE.heading());
        for (MoveReview move : review.moves()) {
            String row = TABLE.row(
                    move.move().isPass() ? "" : move.number(),
                    move.side(),
                    move.move(),
                    Numbers.score(move.score(), move.scoreIsExact()),
                    move.loss() > 0 ? move.best() : "",
                    move.loss() > 0 ? loss(move) : move.imposed() ? "imposed" : "");
            out.println(move.isMistake() ? style.paint(row + " ?", RED) : row);
        }
        out.println();
        // A pipe or a file gets no graph.
        if (!style.equals(Style.PLAIN) && !review.moves().isEmpty()) {
            ScoreGraph.lines(review, style).forEach(out::println);
            out.println();
        }
        for (Color side : Color.values()) {
            Totals totals = review.totals(side);
            out.println(side + " lost " + Numbers.decimal(totals.loss(), totals.exact() ? 0 : 2) + " discs, "
                    + totals.exactLoss()
                    + " of them in the exact part; " + totals.bestMoves() + " of " + totals.moves()
                    + " moves were best.");
        }
        out.println(verdict());
        out.println();
    }

    String heading() {
        GameInfo info = review.game().info();
        String occasion = (info.event() + " " + info.date()).strip();
        return "Game " + number + ": " + player(info.black(), Color.BLACK) + " against "
                + player(info.white(), Color.WHITE) + (occasion.isEmpty() ? "" : ", " + occasion) + ", "
                + review.game()
                        .result()
                        .map(result -> result.margin() == 0 ? "drawn" : result.toString())
                        .orElse("unfinished");
    }

    String verdict() {
        return review.decidingMove()
                .map(move -> "Move " + move.number() + " decided the game: " + move.side() + "'s " + move.move()
                        + " scores " + Numbers.score(move.score(), move.scoreIsExact()) + ", where " + move.best()
                        + " scores "
                        + Numbers.score(move.bestScore(), move.exact()) + ".")
                .orElse("No single move decided the game.");
    }

    private static String player(String name, Color side) {
        return name.isEmpty() ? side.toString() : name + " (" + side + ")";
    }

    private static void writeMove(MoveReview move, JsonLine json) {
        json.put("number", move.number())
                .put("side", key(move.side()))
                .put("move", move.move().toString())
                .put("best", move.best().toString())
                .putScore("score", move.score(), move.scoreIsExact())
                .putScore("bestScore", move.bestScore(), move.exact())
                .putScore("loss", move.loss(), move.exact())
                .put("exact", move.exact())
                .put("imposed", move.imposed())
                .putStrings("pv", move.line());
    }

    private static void writeTotals(Totals totals, JsonLine json) {
        json.put("moves", totals.moves())
                .put("bestMoves", totals.bestMoves())
                .putScore("loss", totals.loss(), totals.exact())
                .put("exactLoss", totals.exactLoss())
                .put("exact", totals.exact());
    }

    private static String key(Color side) {
        return side.name().toLowerCase(Locale.ROOT);
    }

    private static String loss(MoveReview move) {
        return Numbers.decimal(move.loss(), move.exact() ? 0 : 2);
    }
}
