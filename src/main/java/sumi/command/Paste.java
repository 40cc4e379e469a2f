package sumi.command;

import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.render.Reporter;
import sumi.session.Session;

/** Input that is no command: a move, a list of moves, a board or a whole game. */
final class Paste {
    private static final Pattern MOVES = Pattern.compile("(?i)(\\d{1,3}[.)]?\\s*)?[a-h][1-8]");
    private static final Pattern GAME_OR_BOARD =
            Pattern.compile("(?i)(\\d+\\s+)?([(\\[{<]|[-._XO*BW]{8})|https?://|0x");

    /** Fewer moves that do not fit the game are likely a typing error, which must not replace that game. */
    private static final int LEAST_MOVES_OF_A_NEW_GAME = 4;

    private Paste() {}

    static boolean resembles(String text) {
        return Move.tryParse(text).isPresent()
                || MOVES.matcher(text).lookingAt()
                || GAME_OR_BOARD.matcher(text).lookingAt()
                || text.contains("\n");
    }

    /** Moves continue the game if they can, and anything else replaces it. */
    static void into(Session session, String text, Reporter reporter) {
        if (Move.tryParse(text).isEmpty() && !MOVES.matcher(text).lookingAt()) {
            session.begin(ParsedGameReader.read(Input.of(text).warning(reporter::warn), 1)
                    .tree());
            return;
        }
        try {
            PlayCommands.Play.play(session, text);
        } catch (BadInputException fault) {
            session.begin(asNewGame(text, fault));
        }
    }

    private static Game asNewGame(String text, BadInputException otherwise) {
        if (MOVES.matcher(text).results().count() < LEAST_MOVES_OF_A_NEW_GAME) {
            throw otherwise;
        }
        try {
            return GameReader.parse(text);
        } catch (BadInputException fault) {
            throw opensAGame(text) ? fault : otherwise;
        }
    }

    private static boolean opensAGame(String text) {
        String first = MOVES.matcher(text).results().findFirst().orElseThrow().group();
        return Game.NEW.position().isLegal(Move.parse(first.substring(first.length() - 2)));
    }
}
