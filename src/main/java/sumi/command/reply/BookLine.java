package sumi.command.reply;

import java.io.PrintWriter;
import sumi.book.BookMove;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** A line of a book as a transcript, and the value of its last move. */
public record BookLine(Game line, BookMove last) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("moves", line.transcript())
                .putScore("score", -last.discs(), last.exact())
                .put("opening", OpeningNames.latest(line.positions()).orElse(null));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(line.transcript());
    }
}
