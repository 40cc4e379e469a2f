package sumi.game.format;

import org.jspecify.annotations.Nullable;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** Streams the games of a file as {@link GameReader} does, but with their variations and comments. */
public final class ParsedGameReader extends RecordReader<ParsedGame> {
    private final GameSource source;

    public ParsedGameReader(Input input) {
        super(input, GameSource.NO_GAME);
        source = GameSource.of(input);
    }

    /** The game with this number, from 1. The input is closed afterwards. */
    public static ParsedGame read(Input input, long number) {
        try (ParsedGameReader reader = new ParsedGameReader(input)) {
            reader.keepOnly(number);
            return reader.iterator().next().get();
        }
    }

    @Override
    @Nullable
    ParsedGame read() {
        ParsedGame game = source.read();
        return game != null && game.isAnnotated() ? game.at(placeBeingRead()) : game;
    }

    @Override
    String place(long number) {
        return source.place(number);
    }
}
