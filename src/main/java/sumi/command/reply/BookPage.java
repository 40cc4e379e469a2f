package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import sumi.book.BookMove;
import sumi.book.Negamax;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** What a book says of a game's last position. */
public record BookPage(Game game, Negamax values) implements Reply {
    private static final Table TABLE = new Table(
            Table.left("move", 4),
            Table.right("score", 7),
            Table.right("level", 6),
            Table.right("games", 6),
            Table.left("line", 0));

    @Override
    public void writeJson(JsonLine json) {
        json.put("board", game.position().toString())
                .put("opening", OpeningNames.latest(game.positions()).orElse(null))
                .putObjects(
                        "moves",
                        values.moves(game.position()),
                        (move, item) -> item.put("move", move.move().toString())
                                .putScore("score", move.discs(), move.exact())
                                .put("exact", move.exact())
                                .put("level", move.level())
                                .put("games", move.games())
                                .put("leaf", !move.linked())
                                .put("opening", name(move).orElse(null))
                                .putStrings("pv", values.line(game.position(), move.move())));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Diagram.of(game).draw(out, style);
        drawMoves(out, style);
    }

    /** What stands under the board. */
    public void drawMoves(PrintWriter out, Style style) {
        OpeningNames.latest(game.positions()).ifPresent(name -> out.println("Opening: " + name));
        List<BookMove> moves = values.moves(game.position());
        if (moves.isEmpty()) {
            out.println("The book has no move here.");
            return;
        }
        out.println(style.faint(TABLE.heading()));
        moves.forEach(move -> out.println(row(move, style.width())));
    }

    private String row(BookMove move, int width) {
        String score = Numbers.score(move.discs(), move.exact());
        String line =
                LineText.fitted(values.line(game.position(), move.move()), name(move), TABLE.roomInLastColumn(width));
        return TABLE.row(move.move(), score, move.level(), move.games(), line);
    }

    private Optional<String> name(BookMove move) {
        return OpeningNames.of(game.position().play(move.move()));
    }
}
