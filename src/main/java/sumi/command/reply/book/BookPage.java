package sumi.command.reply.book;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.book.OpeningNames;
import sumi.book.OpeningNames.NamedOpening;
import sumi.book.study.LinesToLearn;
import sumi.book.study.LinesToLearn.LineCount;
import sumi.command.reply.Diagram;
import sumi.command.reply.LineText;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** What a book says of a game's last position. */
public record BookPage(Game game, List<BookRow> rows) implements Reply {
    private static final Table TABLE = new Table(
            Table.left("move", 4),
            Table.right("score", 6),
            Table.right("error", 5),
            Table.left("draw", 4),
            Table.right("Black", 5),
            Table.right("White", 5),
            Table.right("level", 5),
            Table.right("games", 6),
            Table.left("line", 0));

    /** A move, the line that follows it, and how many lines each side has to learn after it. */
    public record BookRow(
            BookMove move, List<Move> line, Optional<NamedOpening> opening, LineCount black, LineCount white) {}

    public static BookPage of(Game game, Book book, LinesToLearn lines) {
        Position position = game.position();
        return new BookPage(
                game,
                book.moves(position).stream()
                        .map(move -> {
                            Position next = position.play(move.move());
                            return new BookRow(
                                    move,
                                    book.line(position, move.move()),
                                    OpeningNames.at(next),
                                    lines.of(next, Color.BLACK),
                                    lines.of(next, Color.WHITE));
                        })
                        .toList());
    }

    @Override
    public void writeJson(JsonLine json) {
        putOpening(json.put("board", game.position().toString()), OpeningNames.latestIn(game.positions()))
                .putObjects("moves", rows, (row, item) -> {
                    BookMove move = row.move;
                    item.put("move", move.move().toString())
                            .putScore("score", move.discs(), move.exact())
                            .put("exact", move.exact())
                            .putDecimal("deviation", move.deviationDiscs(), 2)
                            .put("draw", move.isDraw())
                            .putObject(
                                    "linesToLearn",
                                    lines -> lines.put("black", row.black.lines())
                                            .put("white", row.white.lines())
                                            .put("whole", row.black.whole() && row.white.whole()))
                            .put("level", move.level())
                            .put("games", move.games())
                            .put("leaf", !move.linked());
                    putOpening(item, row.opening).putStrings("pv", row.line);
                });
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Diagram.of(game).draw(out, style);
        drawMoves(out, style);
    }

    /** What stands under the board. */
    public void drawMoves(PrintWriter out, Style style) {
        OpeningNames.latestIn(game.positions()).ifPresent(opening -> out.println("Opening: " + opening.bothNames()));
        if (rows.isEmpty()) {
            out.println("The book has no move here.");
            return;
        }
        out.println(style.faint(TABLE.heading()));
        rows.forEach(row -> out.println(text(row, style.width())));
        out.println(style.faint("Scores are for " + game.position().toMove()
                + ". Under each colour are the lines that it must learn."));
    }

    private static JsonLine putOpening(JsonLine json, Optional<NamedOpening> opening) {
        return json.put("opening", opening.map(NamedOpening::name).orElse(null))
                .put("japanese", opening.flatMap(NamedOpening::japanese).orElse(null));
    }

    private static String text(BookRow row, int width) {
        BookMove move = row.move;
        return TABLE.row(
                move.move(),
                Numbers.score(move.discs(), move.exact()),
                move.exact() ? "exact" : Numbers.decimal(move.deviationDiscs(), 1),
                move.isDraw() ? "draw" : "",
                row.black,
                row.white,
                move.level(),
                move.games(),
                LineText.fitted(row.line, row.opening.map(NamedOpening::name), TABLE.roomInLastColumn(width)));
    }
}
