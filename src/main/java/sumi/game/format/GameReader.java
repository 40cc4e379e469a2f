package sumi.game.format;

import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.io.Input;

/** Streams the games of a file, whose format is told by its content: text in any format, or WTHOR. */
public final class GameReader extends RecordReader<Game> {
    /** The games of one kind of file. */
    interface Source {
        @Nullable
        Game read();

        String place(long number);
    }

    private final Source source;

    public GameReader(Input input) {
        super(input);
        source = WthorGames.recognizes(input) ? new WthorGames(input) : new TextGames(input);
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
        try (GameReader reader = new GameReader(input)) {
            for (FileRecord<Game> item : reader) {
                if (item.number() == number) {
                    return item.get();
                }
            }
        }
        throw input.fault("there is no game " + number);
    }

    @Override
    @Nullable
    Game read() {
        return source.read();
    }

    @Override
    String place(long number) {
        return source.place(number);
    }

    @Override
    String whenEmpty() {
        return "no game found: expected a transcript such as f5d6c3, GGF, SGF, PGN or WTHOR";
    }
}
