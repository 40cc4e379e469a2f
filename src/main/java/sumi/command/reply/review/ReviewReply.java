package sumi.command.reply.review;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.ReviewedGame;
import sumi.board.Color;
import sumi.command.reply.LineText;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** The review of one game, move by move. */
public record ReviewReply(ReviewedGame reviewed) implements Reply {
    private static final int RED = 167;

    private static final Table TABLE = new Table(
            Table.right("#", 3),
            Table.left("side", 5),
            Table.left("move", 4),
            Table.right("score", 6),
            Table.left("by", 8),
            Table.right("loss", 6),
            Table.right("", 1),
            Table.left("better", 0));

    /** The number comes first, so that {@code sort} can merge shards. */
    @Override
    public void writeJson(JsonLine json) {
        GameReview review = reviewed.review();
        Game game = review.game();
        json.put("number", reviewed.number())
                .put("black", game.info().black())
                .put("white", game.info().white())
                .put("event", game.info().event())
                .put("date", game.info().date())
                .put("result", game.result().map(Result::toString).orElse(null))
                .put("start", game.start().toString())
                .put("saved", reviewed.wasSaved())
                .putObjects("moves", review.moves(), ReviewJson::writeMove)
                .putObject("totals", totals -> {
                    for (Color side : Color.values()) {
                        totals.putObject(ReviewJson.key(side), own -> ReviewJson.writeTotals(review.totals(side), own));
                    }
                });
        review.decidingMove().ifPresent(move -> json.putObject("decisive", own -> ReviewJson.writeMove(move, own)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        GameReview review = reviewed.review();
        out.println(style.bold(heading()));
        Style.wrap(legend(), style.width() - 1).forEach(line -> out.println(style.faint(line)));
        out.println(style.faint(TABLE.heading()));
        for (MoveReview move : review.moves()) {
            rows(move, style.width()).forEach(row -> out.println(move.isMistake() ? style.paint(row, RED) : row));
        }
        out.println();
        // A pipe or a file gets no graph.
        if (!style.isPlain() && !review.moves().isEmpty()) {
            ScoreGraph.lines(review, style).forEach(out::println);
            out.println();
        }
        for (Color side : Color.values()) {
            out.println(review.describeTotals(side));
        }
        Style.wrap(review.verdict(), style.isPlain() ? Integer.MAX_VALUE : style.width() - 1)
                .forEach(line -> out.println(style.bold(line)));
        if (reviewed.wasSaved()) {
            out.println(style.faint("This review was saved with the game; --again makes a new one."));
        }
        out.println();
    }

    String legend() {
        boolean hasDoubts = reviewed.review().moves().stream()
                .anyMatch(move -> !doubtText(move).isEmpty());
        return MoveReview.WHOSE_SCORES
                + (hasDoubts ? " A loss in brackets is within the search's error, and does not count." : "");
    }

    String heading() {
        Game game = reviewed.review().game();
        GameInfo info = game.info();
        String occasion = (info.event() + " " + info.date().replace(".??", "")).strip();
        return "Game " + reviewed.number() + ": " + player(info.black(), Color.BLACK) + " against "
                + player(info.white(), Color.WHITE) + (occasion.isEmpty() ? "" : ", " + occasion) + ", "
                + game.result()
                        .map(result -> result.margin() == 0 ? "drawn" : result.toString())
                        .orElse("unfinished");
    }

    /** It explains a fall of the score that is not blamed on the move. Empty if that is too small to notice. */
    static String doubtText(MoveReview move) {
        return move.grounds().doubt() < 1
                ? ""
                : "(" + Numbers.decimal(move.grounds().doubt(), 1) + ")";
    }

    private static List<String> rows(MoveReview move, int width) {
        if (move.move().isPass()) {
            return List.of(TABLE.row("", move.side(), move.move(), move.scoreText()));
        }
        if (move.loss() == 0) {
            return List.of(TABLE.row(
                    move.number(), move.side(), move.move(), move.scoreText(), move.sourceLabel(), doubtText(move)));
        }
        int room = TABLE.roomInLastColumn(width);
        return TABLE.rows(
                move.exact()
                        ? LineText.whole(move.line(), room)
                        : List.of(LineText.fitted(move.line(), Optional.empty(), room)),
                move.number(),
                move.side(),
                move.move(),
                move.scoreText(),
                move.sourceLabel(),
                move.lossText(),
                move.isMistake() ? "?" : "");
    }

    private static String player(String name, Color side) {
        return name.isEmpty() ? side.toString() : name + " (" + side + ")";
    }
}
