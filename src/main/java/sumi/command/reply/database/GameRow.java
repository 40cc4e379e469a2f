package sumi.command.reply.database;

import java.io.PrintWriter;
import sumi.board.Position;
import sumi.database.StoredGame;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** One game of a list. */
public record GameRow(StoredGame stored) implements Reply {
    private static final Table TABLE = new Table(
            Table.right("game", 7),
            Table.left("year", 4),
            Table.left("black", 19),
            Table.left("white", 19),
            Table.left("result", 6),
            Table.left("event", 0));

    @Override
    public void writeJson(JsonLine json) {
        Game game = stored.game();
        json.put("number", stored.number())
                .put("black", game.info().black())
                .put("white", game.info().white())
                .put("event", game.info().event())
                .put("date", game.info().date())
                .put("result", game.result().map(Result::toString).orElse(null))
                .put("transcript", game.transcript())
                .put(
                        "board",
                        game.start().equals(Position.START)
                                ? null
                                : game.start().toString());
    }

    @Override
    public void drawHeading(PrintWriter out, Style style) {
        out.println(style.faint(TABLE.heading()));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        GameInfo info = stored.game().info();
        out.println(
                TABLE.row(stored.number(), stored.year(), info.black(), info.white(), stored.result(), info.event()));
    }
}
