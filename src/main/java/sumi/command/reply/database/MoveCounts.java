package sumi.command.reply.database;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.book.OpeningNames;
import sumi.database.PlayedMoves;
import sumi.database.ScoredMove;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Line;

/**
 * The moves that were played from a position, and any scores for them.
 *
 * @param game up to the position, to name the opening by
 */
public record MoveCounts(PlayedMoves played, Game game, List<Line> engine, List<Line> book) implements Reply {
    private static final Table COUNTS = new Table(Table.left("move", 4), ResultColumns.COLUMNS, Table.left("", 0));
    private static final Table SCORES = new Table(
            Table.left("move", 4),
            ResultColumns.COLUMNS,
            Table.right("engine", 7),
            Table.right("book", 7),
            Table.left("", 0));

    public MoveCounts withScores(List<Line> searched, List<Line> fromBook) {
        return new MoveCounts(played, game, searched, fromBook);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("games", played.games()).putObjects("moves", ScoredMove.of(played, engine, book), (row, entry) -> {
            ResultColumns.put(entry.put("move", row.move().toString()), row.results());
            entry.put("opening", opening(row.move()).orElse(null));
            row.engine().ifPresent(line -> entry.putScore("score", line.score(), line.exact()));
            row.book().ifPresent(line -> entry.putScore("book", line.score(), line.exact()));
        });
        json.put("opening", OpeningNames.latest(game.positions()).orElse(null));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        String opening =
                OpeningNames.latest(game.positions()).map(name -> name + ": ").orElse("");
        out.println(style.bold(opening + Numbers.counted(played.games(), "game") + ", "
                + played.position().toMove() + " to move"));
        List<ScoredMove> rows = ScoredMove.of(played, engine, book);
        if (!rows.isEmpty()) {
            out.println(style.faint((engine.isEmpty() ? COUNTS : SCORES).heading()));
            rows.forEach(row -> out.println(text(row)));
        }
        if (!engine.isEmpty()) {
            out.println(style.faint("Scores for " + played.position().toMove()));
        }
    }

    private String text(ScoredMove row) {
        String results = ResultColumns.cells(row.results());
        String opening = opening(row.move()).orElse("");
        return engine.isEmpty()
                ? COUNTS.row(row.move(), results, opening)
                : SCORES.row(
                        row.move(),
                        results,
                        ScoredMove.scoreText(row.engine()),
                        ScoredMove.scoreText(row.book()),
                        opening);
    }

    private Optional<String> opening(Move move) {
        return OpeningNames.of(played.position().play(move));
    }
}
