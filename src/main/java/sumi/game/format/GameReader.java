package sumi.game.format;

import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.WrittenGame;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Reads one game's main line. {@link ParsedGameReader} streams whole games. */
public final class GameReader {
    private GameReader() {}

    /** The first game of a pasted text. */
    public static Game parse(String text) {
        return read(Input.of(text), 1);
    }

    /** The same as it was written, even if its moves cannot be played. */
    public static WrittenGame written(String text) {
        try {
            return WrittenGame.of(parse(text));
        } catch (BadInputException fault) {
            return BrokenGame.behind(fault).orElseThrow(() -> fault);
        }
    }

    /** The game with this number, from 1. The input is closed afterwards. */
    public static Game read(Input input, long number) {
        return ParsedGameReader.read(input, number).mainLine();
    }
}
