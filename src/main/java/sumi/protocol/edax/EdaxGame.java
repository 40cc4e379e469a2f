package sumi.protocol.edax;

import java.util.Map;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.OpeningNames;
import sumi.command.Request;
import sumi.command.reply.Played;
import sumi.engine.Advice;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.protocol.LineWriter;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.session.Session;

/** Plays the session's game with Edax's habits, and shows it in Edax's words. */
final class EdaxGame {
    static final String GAME_OVER = "\n*** Game Over ***";

    private final Session session;
    private final EdaxSettings settings;
    private final LineWriter writer;

    /** The line that the engine must follow, in any orientation, for as long as the game does. */
    private Game forced = Game.NEW;

    EdaxGame(Session session, EdaxSettings settings, LineWriter writer) {
        this.session = session;
        this.settings = settings;
        this.writer = writer;
    }

    void restart() {
        session.begin(Game.startingAt(session.game().start()));
    }

    void force(String moves) {
        forced = read(session.game().start(), moves);
    }

    /** Plays all the moves or, if one is refused, none. */
    void play(String moves) {
        session.play(read(session.position(), moves).moves());
    }

    void go(Request request) {

        Move move = forcedMove().orElseGet(() -> search(request));
        session.playEngineMove(move, request.waited());
        announce("Edax plays");
    }

    void hint(int count, Request request) {
        if (!session.position().isOver()) {
            SearchTable table =
                    SearchTable.open(writer, settings, session.position().toMove());
            // Unlike a hint that is stopped while the engine loads, a script's must end in its rows.
            session.engine();
            table.show(session.hint(count, request.stop(), soFar -> table.showProgress(soFar.result())));
            table.close();
        }
    }

    /** Names the last move, in capitals whoever made it. */
    void announce(String words) {
        writer.send("\n" + words + " " + EdaxText.move(session.game().moves().getLast(), Color.BLACK));
    }

    void showBoard() {
        if (settings.verbosity() > 0) {
            String board = EdaxBoards.ofGame(session.game(), session.clocks()::engineTime);
            writer.send("\n" + board + "\n" + (session.position().isOver() ? GAME_OVER + "\n" : ""));
        }
    }

    void showBook() {
        Position position = session.position();
        session.engine().bookMoves(position).ifPresent(book -> {
            Line best = book.result().lines().getFirst();
            StringBuilder moves = new StringBuilder();
            for (Line line : book.result().lines()) {
                moves.append(EdaxText.format(
                        " [%s:%+d]", EdaxText.move(line.move(), position.toMove()), Math.round(line.score())));
            }
            writer.send(EdaxBoards.ofPosition(position) + "\n\nLevel: " + best.depth()
                    + EdaxText.format("\nBest score: %1$+d [%1$+d, %1$+d]", Math.round(best.score()))
                    + "\nMoves:" + moves);
        });
    }

    private Move search(Request request) {
        Position position = session.position();
        SearchTable table = SearchTable.open(writer, settings, position.toMove());
        SearchResult result = session.chooseMove(session.game(), request::waited, request.stop(), table::showProgress);
        Move move = result.lines().getFirst().move();
        if (settings.verbosity() > 0) {
            boolean isFromBook = Played.of(result).fromBook();
            table.show(new Advice(result, isFromBook ? Map.of(move, 0) : Map.of()));
        }
        table.close();
        return move;
    }

    private Optional<Move> forcedMove() {
        for (int ply = 0; ply < forced.moves().size(); ply++) {
            for (Symmetry symmetry : Symmetry.values()) {
                if (symmetry.apply(forced.positions().get(ply)).equals(session.position())) {
                    return Optional.of(symmetry.apply(forced.moves().get(ply)));
                }
            }
        }
        return Optional.empty();
    }

    /** An opening's name stands for its moves. */
    private static Game read(Position start, String text) {
        String moves = OpeningNames.find(text)
                .map(opening -> opening.game().transcript())
                .orElse(text);
        return GameReader.parse(start + " " + moves);
    }
}
