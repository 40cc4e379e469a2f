package sumi.lab.match;

import java.util.Optional;
import sumi.client.EngineCommand;
import sumi.render.Numbers;
import sumi.search.TimeControl;

/**
 * An engine in a match. What is not set here is left to the engine's own flags.
 *
 * @param name the one that the user gave it
 */
public record Entrant(Optional<String> name, EngineCommand command, Optional<Integer> level, TimeControl clock) {
    /** Everything that makes its games comparable, in words. */
    String settings() {
        String directory = command.directory().toString();
        return command
                + (directory.isEmpty() ? "" : ", in " + directory)
                + level.map(depth -> ", level " + depth).orElse("")
                + switch (clock) {
                    case TimeControl.PerMove move -> ", " + Numbers.seconds(move.time()) + " s a move";
                    case TimeControl.WholeGame game -> ", " + Numbers.seconds(game.remaining()) + " s a game";
                    default -> "";
                };
    }
}
