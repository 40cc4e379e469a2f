package sumi.game.format;

import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** Streams the main line of each game of a file: text in any format, or WTHOR. */
public final class GameReader extends RecordReader<Game> {
    private final GameSource source;

    public GameReader(Input input) {
        super(input, GameSource.NO_GAME);
        source = GameSource.of(input);
    }

    /** Opens a file, or standard input for {@code -}. */
    public static GameReader open(String name) {
        return new GameReader(Input.open(name));
    }

    /** The first game of a pasted text. */
    public static Game parse(String text) {
        return read(Input.of(text), 1);
    }

    /** The game with this number, from 1. The input is closed afterwards. */
    public static Game read(Input input, long number) {
        return ParsedGameReader.read(input, number).mainLine();
    }

    @Override
    @Nullable
    Game read() {
        ParsedGame game = source.read();
        return game == null ? null : game.mainLine();
    }

    @Override
    String place(long number) {
        return source.place(number);
    }
}
