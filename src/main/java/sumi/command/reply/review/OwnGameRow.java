package sumi.command.reply.review;

import java.io.PrintWriter;
import sumi.analysis.GamePhase;
import sumi.analysis.GameReview.Totals;
import sumi.analysis.player.OwnGame;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** One of a player's games: a row for a person, and the whole review for a program. */
public record OwnGameRow(OwnGame game, ReviewReply whole) implements Reply {
    private static final Table TABLE = new Table(
            Table.right("game", 6),
            Table.left("date", 10),
            Table.left("as", 5),
            Table.right("result", 6),
            Table.right("opening", 8),
            Table.right("midgame", 8),
            Table.right("ending", 7),
            Table.left("against", 0));

    @Override
    public void writeJson(JsonLine json) {
        whole.writeJson(json);
    }

    @Override
    public void drawHeading(PrintWriter out, Style style) {
        out.println(style.bold("Discs that the player lost in each game"));
        out.println(style.faint(TABLE.heading()));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(TABLE.row(
                game.number(),
                game.date(),
                game.side(),
                game.result(),
                loss(GamePhase.OPENING),
                loss(GamePhase.MIDGAME),
                loss(GamePhase.ENDING),
                game.opponent()));
    }

    private String loss(GamePhase phase) {
        Totals totals = game.review().totals(game.side(), phase);
        return totals.moves() == 0 ? "" : Numbers.decimal(totals.loss(), totals.exact() ? 0 : 1);
    }
}
