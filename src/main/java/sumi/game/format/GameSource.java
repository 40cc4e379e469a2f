package sumi.game.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** The games of one kind of file. */
sealed interface GameSource permits TextGames, WthorGames {
    String NO_GAME = "no game found: expected a transcript such as f5d6c3, GGF, SGF, PGN or WTHOR";

    /** Tells the kind by the content. */
    static GameSource of(Input input) {
        return WthorGames.recognizes(input) ? new WthorGames(input) : new TextGames(input);
    }

    /** Null at the end. */
    @Nullable
    ParsedGame read();

    String place(long number);

    /** Of the game that was last read, if the file is text. */
    default Optional<GameSpan> span() {
        return Optional.empty();
    }
}
