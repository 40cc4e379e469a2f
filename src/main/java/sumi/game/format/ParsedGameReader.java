package sumi.game.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** Streams the games of a file, with their variations and comments: text in any format, or WTHOR. */
public final class ParsedGameReader extends RecordReader<ParsedGame> {
    private final GameSource source;

    public ParsedGameReader(Input input) {
        super(input, GameSource.NO_GAME);
        source = GameSource.of(input);
    }

    /** The game with this number, from 1. The input is closed afterwards. */
    public static ParsedGame read(Input input, long number) {
        try (ParsedGameReader reader = new ParsedGameReader(input)) {
            for (FileRecord<ParsedGame> record : reader) {
                if (record.number() == number) {
                    return record.get();
                }
            }
            throw input.fault("there is no game " + number);
        }
    }

    /** Where the game that was last read stands, if the file is text. Asking whether there is more reads the next. */
    public Optional<GameSpan> span() {
        return source.span();
    }

    @Override
    @Nullable
    ParsedGame read() {
        ParsedGame game = source.read();
        return game == null ? null : game.at(placeBeingRead());
    }

    @Override
    String place(long number) {
        return source.place(number);
    }
}
