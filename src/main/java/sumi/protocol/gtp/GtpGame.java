package sumi.protocol.gtp;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.Request;
import sumi.command.core.Words;
import sumi.command.reply.Diagram;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.Result;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.Style;
import sumi.session.CanadianClock;
import sumi.session.Session;

/** Othello in the terms of GTP, where each move names its colour and front ends disagree on passes. */
final class GtpGame {
    private final Session session;

    /**
     * For {@code undo}: how many plies each of the front end's moves took. That is two if it left out a forced pass,
     * and none for a pass that is no part of the game.
     */
    private final Deque<Integer> pliesPerMove = new ArrayDeque<>();

    /** Where the last of those moves left the session. If it is elsewhere, a {@code setboard} has come since. */
    private @Nullable GameCursor lastSeen;

    GtpGame(Session session) {
        this.session = session;
    }

    static boolean isColor(String word) {
        return List.of("b", "black", "w", "white").contains(word.toLowerCase(Locale.ROOT));
    }

    static void requireOthello(List<String> name) {
        if (!List.of("othello", "reversi").contains(String.join(" ", name).toLowerCase(Locale.ROOT))) {
            throw new BadInputException("unsupported game");
        }
    }

    static void requireSize(List<String> size) {
        if (Words.integer(size.getFirst()) != 8) {
            throw new BadInputException("unacceptable size");
        }
    }

    void clear() {
        begin(Game.NEW);
    }

    /** Loads a game, up to but not including the move whose number may follow the file's name. */
    void load(List<String> arguments) {
        Game game = GameReader.read(Input.open(UserFolders.typedPath(arguments.getFirst())), 1);
        if (arguments.size() > 1) {
            int number = Require.atLeast("the move number", Words.integer(arguments.get(1)), 1);
            game = game.beforeMove(number);
        }
        begin(game);
    }

    void play(String colorWord, String moveWord) {
        Color color = color(colorWord);
        Move move = Move.parse(moveWord);
        if (move.isPass() && hasNoMove(color)) {
            pass(color);
        } else {
            GameCursor turn = turnOf(color, "illegal move " + move + ": ");
            // The cursor would put in a forced pass and take the move for the other side's, so the position checks it.
            turn.position().play(move);
            asOneMove(() -> session.moveTo(turn.play(move)));
        }
    }

    String generate(String colorWord, Request request) {
        Color color = color(colorWord);
        if (hasNoMove(color)) {
            pass(color);
            return Move.PASS.toString();
        }
        GameCursor turn = turnOf(color, "");
        Move move = choose(turn, request);
        asOneMove(() -> {
            session.moveTo(turn);
            session.playEngineMove(move, request.waited());
        });
        return move.toString();
    }

    String suggest(String colorWord, Request request) {
        Color color = color(colorWord);
        return (hasNoMove(color) ? Move.PASS : choose(turnOf(color, ""), request)).toString();
    }

    void undo() {
        forgetMovesOfOtherGames();
        GameCursor cursor = session.cursor();
        if (pliesPerMove.isEmpty() && !cursor.canGoBack()) {
            throw new BadInputException("cannot undo");
        }
        lastSeen = cursor.goTo(cursor.ply() - (pliesPerMove.isEmpty() ? 1 : pliesPerMove.pop()));
        session.moveTo(lastSeen);
    }

    String diagram() {
        return "\n" + String.join("\n", Diagram.of(session.game()).lines(Style.PLAIN)) + "\n"
                + Diagram.status(session.position());
    }

    /** The score as it would stand if the game ended here. */
    String finalScore() {
        Position position = session.position();
        return Result.counted(position.toMove() == Color.BLACK ? position.finalScore() : -position.finalScore())
                .toString();
    }

    void setClocks(String mainWord, String periodWord, String movesWord) {
        Duration main = notNegative(mainWord);
        Duration period = notNegative(periodWord);
        int moves = moveCount(movesWord);
        boolean unlimited = period.isZero() ? main.isZero() : moves == 0;
        session.clocks()
                .agree(
                        unlimited
                                ? Optional.empty()
                                : Optional.of(CanadianClock.of(main, period, period.isZero() ? 0 : moves)));
    }

    void setClock(String colorWord, String timeWord, String movesWord) {
        session.clocks().set(color(colorWord), Words.seconds(timeWord), moveCount(movesWord));
    }

    private Move choose(GameCursor turn, Request request) {
        return session.chooseMove(turn.game(), request::waited, request.stop(), _ -> {})
                .lines()
                .getFirst()
                .move();
    }

    private boolean hasNoMove(Color color) {
        Position position = session.position();
        return (color == position.toMove() ? position : position.withTurnPassed()).mobility() == 0;
    }

    /** A pass out of turn or after the end is acknowledged, but is no part of the game. */
    private void pass(Color color) {
        asOneMove(() -> {
            if (color == session.position().toMove()) {
                session.passIfForced();
            }
        });
    }

    /** The game with {@code color} to move, after the other side's pass if that was left out. */
    private GameCursor turnOf(Color color, String refusal) {
        Position position = session.position();
        if (color == position.toMove() || position.isOver()) {
            return session.cursor();
        }
        if (!position.mustPass()) {
            throw new BadInputException(refusal + "it is " + position.toMove() + "'s turn");
        }
        return session.cursor().play(Move.PASS);
    }

    private void asOneMove(Runnable play) {
        forgetMovesOfOtherGames();
        int plyBefore = session.cursor().ply();
        play.run();
        lastSeen = session.cursor();
        pliesPerMove.push(lastSeen.ply() - plyBefore);
    }

    private void forgetMovesOfOtherGames() {
        if (!session.cursor().equals(lastSeen)) {
            pliesPerMove.clear();
        }
    }

    private void begin(Game game) {
        pliesPerMove.clear();
        session.begin(game);
    }

    private static Color color(String word) {
        if (!isColor(word)) {
            throw new BadInputException("syntax error: '" + word + "' is not a colour (black or white)");
        }
        return Character.toLowerCase(word.charAt(0)) == 'b' ? Color.BLACK : Color.WHITE;
    }

    private static int moveCount(String word) {
        return Require.atLeast("the number of stones", Words.integer(word), 0);
    }

    private static Duration notNegative(String word) {
        Duration time = Words.seconds(word);
        if (time.isNegative()) {
            throw new BadInputException("a time cannot be negative, as " + word + " is");
        }
        return time;
    }
}
