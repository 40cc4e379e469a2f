package sumi.protocol;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.Require;

/** Othello in the terms of GTP, where each move names its colour and front ends disagree on passes. */
final class GtpGame {
    private final Session session;

    /** One step for each move that the front end knows of, which may stand for two plies or for none. */
    private final Deque<Step> steps = new ArrayDeque<>();

    private record Step(Game before, Game after) {}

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
        Game game = GameFiles.load(arguments.getFirst(), 1);
        if (arguments.size() > 1) {
            int number = Require.atLeast("the move number", Words.integer(arguments.get(1)), 1);
            game = before(game, number);
        }
        begin(game);
    }

    void play(String colorWord, String moveWord) {
        Color color = color(colorWord);
        Move move = Move.parse(moveWord);
        if (move.isPass() && hasNoMove(color)) {
            pass(color);
        } else {
            Game game = turnOf(color, "illegal move " + move + ": ");
            // The game alone would put in a forced pass, and take the move for the other side's.
            game.position().play(move);
            record(game.play(move));
        }
    }

    String generate(String colorWord, Request request) {
        Color color = color(colorWord);
        if (hasNoMove(color)) {
            pass(color);
            return Move.PASS.toString();
        }
        Game game = turnOf(color, "");
        Move move = choose(game, request);
        record(game.play(move));
        session.charge(game.position(), request);
        return move.toString();
    }

    String suggest(String colorWord, Request request) {
        Color color = color(colorWord);
        return (hasNoMove(color) ? Move.PASS : choose(turnOf(color, ""), request)).toString();
    }

    void undo() {
        forgetStepsOfOtherGames();
        if (!steps.isEmpty()) {
            session.advance(steps.pop().before);
        } else if (session.history().canUndo()) {
            session.advance(session.history().undo().game());
        } else {
            throw new BadInputException("cannot undo");
        }
    }

    String diagram() {
        return "\n" + String.join("\n", Diagram.of(session.game()).lines(Style.PLAIN)) + "\n"
                + Diagram.status(session.position());
    }

    /** The score as it would stand if the game ended here. */
    String finalScore() {
        Position position = session.position();
        int forBlack = position.toMove() == Color.BLACK ? position.finalScore() : -position.finalScore();
        return forBlack == 0 ? "0" : (forBlack > 0 ? "B+" : "W+") + Math.abs(forBlack);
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
        session.clocks().set(color(colorWord), Numbers.parseSeconds(timeWord), moveCount(movesWord));
    }

    private Move choose(Game game, Request request) {
        return session.chooseMove(game.position(), request, _ -> {})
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
        Position position = session.position();
        boolean real = color == position.toMove() && position.mustPass();
        record(real ? session.game().play(Move.PASS) : session.game());
    }

    /** The game with {@code color} to move, after the other side's pass if that was left out. */
    private Game turnOf(Color color, String refusal) {
        Position position = session.position();
        if (color == position.toMove() || position.isOver()) {
            return session.game();
        }
        if (!position.mustPass()) {
            throw new BadInputException(refusal + "it is " + position.toMove() + "'s turn");
        }
        return session.game().play(Move.PASS);
    }

    private void record(Game game) {
        forgetStepsOfOtherGames();
        steps.push(new Step(session.game(), game));
        session.advance(game);
    }

    private void begin(Game game) {
        steps.clear();
        session.begin(game);
    }

    /** {@code setboard} replaces the game without passing through here. */
    private void forgetStepsOfOtherGames() {
        if (!steps.isEmpty() && !steps.getFirst().after.equals(session.game())) {
            steps.clear();
        }
    }

    /** The game as it stood before the move with this number. Passes have no number. */
    private static Game before(Game game, int moveNumber) {
        int played = 0;
        for (int ply = 0; ply < game.moves().size(); ply++) {
            if (!game.moves().get(ply).isPass() && ++played == moveNumber) {
                return game.upTo(ply);
            }
        }
        return game;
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
        Duration time = Numbers.parseSeconds(word);
        if (time.isNegative()) {
            throw new BadInputException("a time cannot be negative, as " + word + " is");
        }
        return time;
    }
}
