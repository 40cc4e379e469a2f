package sumi.game.format;

import sumi.game.Game;
import sumi.io.Input;

/** Reads one game's main line. {@link ParsedGameReader} streams whole games. */
public final class GameReader {
    private GameReader() {}

    /** The first game of a pasted text. */
    public static Game parse(String text) {
        return read(Input.of(text), 1);
    }

    /** The game with this number, from 1. The input is closed afterwards. */
    public static Game read(Input input, long number) {
        return ParsedGameReader.read(input, number).mainLine();
    }
}
