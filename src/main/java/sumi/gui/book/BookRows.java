package sumi.gui.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.OpeningNames;
import sumi.book.study.LinesToLearn;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.PlayedMoves;
import sumi.gui.engine.MoveScore;

/**
 * What the Book tab shows of a position.
 *
 * @param rows the best first
 */
record BookRows(Position position, List<BookRow> rows) {
    /** @param games in the database if there is one, and else of those that were added to the book */
    record BookRow(MoveScore score, boolean isDraw, int games, LinesToLearn.LineCount linesToLearn, String opening) {}

    /** It reads the database, and may count lines for a while. */
    static BookRows of(Position position, Book book, LinesToLearn lines, Color side, Path database) {
        Optional<Map<Move, Integer>> played = playedIn(database, position);
        return new BookRows(
                position,
                book.moves(position).stream()
                        .map(move -> new BookRow(
                                MoveScore.of(book, position, move),
                                move.isDraw(),
                                played.map(games -> games.getOrDefault(move.move(), 0))
                                        .orElse(move.games()),
                                lines.of(position.play(move.move()), side),
                                OpeningNames.of(position.play(move.move())).orElse("")))
                        .toList());
    }

    private static Optional<Map<Move, Integer>> playedIn(Path database, Position position) {
        if (!Files.exists(database)) {
            return Optional.empty();
        }
        try (GameDatabase games = GameDatabase.open(database)) {
            return Optional.of(games.moves(position, GameFilter.ALL).moves().stream()
                    .collect(Collectors.toMap(
                            PlayedMoves.Choice::move, choice -> choice.results().games())));
        }
    }
}
