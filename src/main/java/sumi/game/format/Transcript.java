package sumi.game.format;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/**
 * A game as its moves, {@code f5d6c3}, after the board if it starts from another than the usual one.
 *
 * <p>A file has a game a line, but a pasted list runs over many. The rules of the game tell the two apart: a line that
 * goes on legally from the last, and is no game by itself, belongs to it.
 */
final class Transcript {
    private static final Pattern COMMENT = Pattern.compile("[#%]|//");
    private static final Pattern MOVE = Pattern.compile("(?i)[a-h][1-8]");
    private static final Pattern ANY_SQUARE = Pattern.compile("(?i)[a-z]\\d");
    private static final Pattern PAIR = Pattern.compile("(?i)[a-h][1-8][\\h,]+[a-h][1-8],?");
    /** A longer line is no part of a game, so there is no need to look further into it. */
    private static final int MAX_LOOKAHEAD = 4096;

    private final TextReader text;
    private final GameBuilder game;
    private final boolean numbered;
    private final boolean inPairs;
    private boolean severalLines;
    private String result = "";
    private @Nullable BadInputException fault;

    private Transcript(TextReader text, Position start, boolean numbered, boolean inPairs) {
        this.text = text;
        this.game = new GameBuilder(start);
        this.numbered = numbered;
        this.inPairs = inPairs;
    }

    static String write(Game game) {
        String moves = game.transcript();
        return game.start().equals(Position.START) && !moves.isEmpty() ? moves : (game.start() + " " + moves).strip();
    }

    /** Reads the game that begins with the line {@code first}. */
    static Game read(String first, TextReader text) {
        BoardLine line = BoardLine.of(first);
        // What follows a board and a semicolon is OBF's list of scores, not moves that were played.
        MoveText moves = MoveText.parse(line.hasBoard() && line.rest().strip().startsWith(";") ? "" : line.rest());
        if (!line.hasBoard()
                && BoardLine.resemblesBoard(first)
                && !MOVE.matcher(first.split(";", 2)[0]).find()) {
            // This names what is wrong with the board.
            Position.parse(first.split(";", 2)[0]);
        }
        if (!line.hasBoard() && moves.moves().isEmpty()) {
            throw new BadInputException(MoveText.quoted(first) + " is not a game");
        }
        return new Transcript(
                        text,
                        line.start(),
                        moves.firstNumber() == 1,
                        PAIR.matcher(first).matches())
                .readFrom(moves);
    }

    /** A line without its comment. */
    static String content(@Nullable String line) {
        return line == null ? "" : COMMENT.split(MoveText.plain(line), 2)[0].strip();
    }

    /** Whether a line is prose rather than a game, sound or not. */
    static boolean isTitle(String line) {
        long letters = line.chars().filter(Character::isLetter).count();
        long moves = ANY_SQUARE.matcher(line).results().count();
        boolean startsAsGame = MoveText.parse(line).moves().stream().limit(1).anyMatch(Position.START::isLegal);
        return !startsAsGame && (moves == 0 || 2 * moves < letters) && !BoardLine.resemblesBoard(line);
    }

    private Game readFrom(MoveText first) {
        for (MoveText line = first; line != null; line = continuation()) {
            result = line.result();
            try {
                if (fault == null) {
                    line.playOn(game);
                }
            } catch (BadInputException e) {
                fault = e;
            }
        }
        if (fault != null) {
            throw fault;
        }
        return game.build(GameInfo.NONE.withResult(PgnResult.parse(result, "", game.position())));
    }

    /** Takes the next line if it belongs to this game. */
    private @Nullable MoveText continuation() {
        if (!result.isEmpty() || (game.position().isOver() && !severalLines)) {
            return null;
        }
        StringBuilder ahead = new StringBuilder();
        int blankLines = 0;
        for (int i = 0; i < MAX_LOOKAHEAD && text.peek(i) != TextReader.END; i++) {
            if (text.peek(i) != '\n') {
                ahead.append((char) text.peek(i));
            } else if (content(ahead.toString()).isEmpty()) {
                blankLines++;
                ahead.setLength(0);
            } else {
                break;
            }
        }
        String line = content(ahead.toString());
        MoveText next = MoveText.parse(line);
        if (BoardLine.of(line).hasBoard() || !continues(next, blankLines > 0)) {
            return null;
        }
        for (int i = 0; i <= blankLines; i++) {
            text.skipLine();
        }
        severalLines = true;
        return next;
    }

    private boolean continues(MoveText next, boolean afterGap) {
        if (next.moves().isEmpty()) {
            return next.junk().isEmpty() && !next.result().isEmpty();
        }
        boolean goesOn = fault == null && isLegalFrom(game.position(), next);
        boolean standsAlone = isLegalFrom(Position.START, next);
        if (numbered
                && next.firstNumber() > 1
                && (severalLines || goesOn || next.moves().size() <= 2)) {
            return goesOn || !standsAlone;
        }
        if (afterGap) {
            return goesOn && !standsAlone;
        }
        boolean opensGame = Position.START.isLegal(next.moves().getFirst());
        // "f5 f6", then "e6 f4", could be two games, but a list of pairs is likelier.
        return severalLines ? goesOn || !opensGame : goesOn && (!standsAlone || inPairs);
    }

    private static boolean isLegalFrom(Position start, MoveText line) {
        Position position = start;
        for (Move move : line.moves()) {
            if (!move.isPass() && position.mustPass()) {
                position = position.withTurnPassed();
            }
            if (position.isLegal(move)) {
                position = position.play(move);
            } else if (!move.isPass() || !position.isOver()) {
                return false;
            }
        }
        return true;
    }
}
