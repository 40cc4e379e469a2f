package sumi.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Move;
import sumi.book.BookMove;
import sumi.book.Negamax;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.protocol.Diagram;
import sumi.protocol.JsonLine;
import sumi.protocol.Numbers;
import sumi.protocol.Reply;
import sumi.protocol.Style;

/** What a book says of a game's last position. */
record BookPage(Game game, Negamax values) implements Reply {
    private static final String COLUMNS = "%-4s %7s %6s %6s  ";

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
        OpeningNames.latest(game.positions()).ifPresent(name -> out.println("Opening: " + name));
        List<BookMove> moves = values.moves(game.position());
        if (moves.isEmpty()) {
            out.println("The book has no move here.");
            return;
        }
        out.println(style.faint(String.format(Locale.ROOT, COLUMNS, "move", "score", "level", "games") + "line"));
        moves.forEach(move -> out.println(row(move, style.width())));
    }

    private String row(BookMove move, int width) {
        String score = Numbers.score(move.discs(), move.exact());
        String head = String.format(Locale.ROOT, COLUMNS, move.move(), score, move.level(), move.games());
        String tail = name(move).map(name -> " (" + name + ")").orElse("");
        String line = Move.spaced(values.line(game.position(), move.move()));
        return head
                + Style.wrap(line, width - head.length() - tail.length() - 1).getFirst()
                + tail;
    }

    private Optional<String> name(BookMove move) {
        return OpeningNames.of(game.position().play(move.move()));
    }
}
