package sumi.game.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Position;
import sumi.game.format.syntax.BoardLine;
import sumi.game.format.syntax.MoveText;

/** Finds the game in a line that may hold words as well, such as {@code My game: f5d6c3}. */
final class Prose {
    private static final String SQUARE = "[a-h][1-8]";
    private static final String GAP = "[-+\\h.,;>)\\d]{0,12}+";
    private static final Pattern MOVES = Pattern.compile("(?i)(?<![a-z\\d])(?:1\\.\\h*+)?" + SQUARE + "(?<gap>" + GAP
            + ")" + SQUARE + "(?<third>" + GAP + SQUARE + ")?");
    private static final Pattern ILLEGIBLE_FIRST_MOVE =
            Pattern.compile("(?i)(?:1\\.\\h*+)?(?:\\?[1-8]|[a-h]\\?)" + GAP + SQUARE);
    private static final Pattern ANY_SQUARE = Pattern.compile("(?i)[a-z]\\d");

    private Prose() {}

    /** The line from where a game starts, sound or not; nothing if the line is only words. */
    static Optional<String> gameIn(String line) {
        String whole = Transcript.content(line);
        if (BoardLine.of(whole).hasBoard()
                || startsWithMoves(whole)
                || ILLEGIBLE_FIRST_MOVE.matcher(whole).lookingAt()) {
            return Optional.of(whole);
        }
        int board = BoardLine.find(line).orElse(line.length());
        for (Matcher moves = MOVES.matcher(line).region(0, board); moves.find(); ) {
            // Two squares with a gap may be part of a sentence.
            if (moves.group("gap").isEmpty()
                    || moves.group("third") != null
                    || MoveText.parse(moves.group()).isLegalFrom(Position.START)) {
                return Optional.of(Transcript.content(line.substring(moves.start())));
            }
        }
        if (board < line.length()) {
            return Optional.of(Transcript.content(line.substring(board)));
        }
        return BoardLine.isDamagedBoard(whole) || isMostlySquares(whole) ? Optional.of(whole) : Optional.empty();
    }

    private static boolean startsWithMoves(String line) {
        MoveText moves = MoveText.parse(line);
        if (moves.junk().isEmpty()) {
            return !moves.moves().isEmpty() && line.chars().anyMatch(Character::isLetter);
        }
        return moves.squares() > (moves.endsInWords() ? 1 : 0);
    }

    private static boolean isMostlySquares(String line) {
        long squares = ANY_SQUARE.matcher(line).results().count();
        return squares > 0
                && 2 * squares >= line.chars().filter(Character::isLetter).count();
    }
}
