package sumi.command.reply.review;

import java.util.Locale;
import sumi.analysis.GameReview.Totals;
import sumi.analysis.MoveReview;
import sumi.render.JsonLine;

/** The parts of JSON that a game's review and a player's share. */
final class ReviewJson {
    private ReviewJson() {}

    static void writeMove(MoveReview move, JsonLine json) {
        json.put("number", move.number())
                .put("side", key(move.side()))
                .put("move", move.move().toString())
                .put("best", move.best().toString())
                .putScore("score", move.score(), move.scoreIsExact())
                .putScore("bestScore", move.bestScore(), move.exact())
                .putScore("loss", move.loss(), move.exact())
                .put("exact", move.exact())
                .put("imposed", move.imposed())
                .putStrings("pv", move.line())
                .put("source", key(move.source()))
                .put("depth", move.grounds().depth())
                .putScore("error", move.grounds().error(), move.exact())
                .putScore("doubt", move.grounds().doubt(), move.exact());
    }

    static JsonLine writeTotals(Totals totals, JsonLine json) {
        return json.put("moves", totals.moves())
                .put("bestMoves", totals.bestMoves())
                .putScore("loss", totals.loss(), totals.exact())
                .put("exactLoss", totals.exactLoss())
                .put("exact", totals.exact())
                .putDecimal("lossPerMove", totals.lossPerMove(), 2)
                .putScore("doubt", totals.doubt(), totals.exact());
    }

    static String key(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
