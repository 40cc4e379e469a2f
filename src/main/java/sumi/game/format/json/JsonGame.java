package sumi.game.format.json;

import java.util.regex.Pattern;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** Tells whose JSON an object is. */
public final class JsonGame {
    private static final Pattern WANTED = Pattern.compile(QuestJson.NAMES + "|" + EgaroucidJson.NAMES);
    private static final int MAX_LOOKAHEAD = 256;

    private JsonGame() {}

    /** A brace with no name after it belongs to something else, such as a web page's style. */
    public static boolean startsAt(TextReader text) {
        if (text.peek() != '{') {
            return false;
        }
        int at = 1;
        while (at < MAX_LOOKAHEAD && Character.isWhitespace(text.peek(at))) {
            at++;
        }
        return text.peek(at) == '"';
    }

    /** Reads the object that comes next. {@code place} names it in a fault that ends the file. */
    public static Game read(TextReader text, String place) {
        JsonValues json = JsonValues.read(text, WANTED, place);
        return QuestJson.gameIn(json)
                .or(() -> EgaroucidJson.gameIn(json))
                .orElseThrow(() -> new BadInputException("this JSON is not a game of Othello Quest or Egaroucid"));
    }
}
