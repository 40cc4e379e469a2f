package sumi.protocol;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.io.Require;

/** The commands that set up a game, show it or keep it. */
final class BoardCommands {
    private BoardCommands() {}

    @Command(name = "new", aliases = "init", description = "Start a new game.")
    static final class Init implements GameCommand {
        @Override
        public Reply run(Context context) {
            context.session().begin(Game.NEW);
            return Text.NONE;
        }
    }

    @Command(name = "setboard", description = "Start from a position.")
    static final class SetBoard implements GameCommand {
        @Parameters(
                paramLabel = "BOARD",
                arity = "1..*",
                description = "64 cells from a1 to h8 (X, O or -), then the side to move.")
        private List<String> board;

        @Override
        public Reply run(Context context) {
            context.session().begin(Game.startingAt(Position.parse(String.join(" ", board))));
            return Text.NONE;
        }
    }

    @Command(name = "getboard", description = "Print the position as setboard reads it.")
    static final class GetBoard implements Query {
        @Override
        public Reply run(Context context) {
            return new Text("board", context.position().toString());
        }
    }

    @Command(name = "board", aliases = "show", description = "Draw the board.")
    static final class Show implements GameCommand {
        @Override
        public Reply run(Context context) {
            return Diagram.of(context.session().game());
        }
    }

    @Command(name = "moves", description = "Print the moves so far.")
    static final class Moves implements Query {
        @Override
        public Reply run(Context context) {
            return new Text("transcript", context.session().game().transcript());
        }
    }

    @Command(name = "load", aliases = "open", description = "Read a game from a file.")
    static final class Load implements GameCommand {
        @Parameters(paramLabel = "FILE", arity = "1..*", description = "A transcript, GGF, SGF, PGN, WTHOR or a board.")
        private List<String> name;

        @Option(names = "--game", paramLabel = "N", description = "Which of the file's games (default: the first).")
        private int number = 1;

        @Override
        public Reply run(Context context) {
            context.session().begin(GameFiles.load(String.join(" ", name), Require.atLeast("--game", number, 1)));
            return Text.NONE;
        }
    }

    @Command(name = "save", description = "Write the game to a file.")
    static final class Save implements GameCommand {
        @Parameters(
                paramLabel = "FILE",
                arity = "1..*",
                description = "Its extension picks the format: .txt, .ggf, .sgf, .pgn or .obf. Any other gets GGF.")
        private List<String> name;

        @Option(names = "--to", paramLabel = "FORMAT", description = "transcript, ggf, sgf, pgn or obf.")
        private @Nullable GameFormat format;

        @Override
        public Reply run(Context context) {
            Path path = GameFiles.path(String.join(" ", name));
            GameFormat chosen =
                    format != null ? format : GameFormat.ofFile(path).orElse(GameFormat.GGF);
            chosen.save(context.session().game(), path);
            return new Remark("Saved to " + path + ".");
        }
    }
}
