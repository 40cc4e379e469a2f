package sumi.command;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.command.reply.Diagram;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.io.Input;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** The commands that set up a game, show it or keep it. */
final class BoardCommands {
    private BoardCommands() {}

    @Command(name = "new", aliases = "init", description = "Start a new game.")
    static final class NewGame implements GameChange {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.begin(Game.NEW);
            return Reply.NONE;
        }
    }

    @Command(name = "setboard", description = "Start from a position.")
    static final class SetBoard implements GameChange {
        @Parameters(
                paramLabel = "BOARD",
                arity = "1..*",
                description = "64 cells from a1 to h8 (X, O or -), then the side to move.")
        private List<String> board;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.begin(Game.startingAt(Position.parse(String.join(" ", board))));
            return Reply.NONE;
        }
    }

    @Command(name = "getboard", description = "Print the position as setboard reads it.")
    static final class GetBoard implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new PlainText("board", session.position().toString());
        }
    }

    @Command(name = "board", aliases = "show", description = "Draw the board.")
    static final class Show implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return Diagram.of(session.game());
        }
    }

    @Command(name = "moves", description = "Print the moves so far.")
    static final class Moves implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new PlainText("transcript", session.game().transcript());
        }
    }

    @Command(name = "load", aliases = "open", description = "Read a game from a file.")
    static final class Load implements GameChange {
        @Parameters(paramLabel = "FILE", arity = "1..*", description = "A transcript, GGF, SGF, PGN, WTHOR or a board.")
        private List<String> name;

        @Option(names = "--game", paramLabel = "N", description = "Which of the file's games (default: the first).")
        private int number = 1;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Require.atLeast("--game", number, 1);
            session.begin(GameReader.read(Input.open(UserFolders.typedPath(String.join(" ", name))), number));
            return Reply.NONE;
        }
    }

    @Command(name = "save", description = "Write the game to a file.")
    static final class Save implements SessionCommand {
        @Parameters(
                paramLabel = "FILE",
                arity = "1..*",
                description = "Its extension picks the format: .txt, .ggf, .sgf, .pgn or .obf. Any other gets GGF.")
        private List<String> name;

        @Option(names = "--to", paramLabel = "FORMAT", description = "transcript, ggf, sgf, pgn or obf.")
        private @Nullable GameFormat format;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Path path = UserFolders.typedPath(String.join(" ", name));
            GameFormat chosen =
                    format != null ? format : GameFormat.ofFile(path).orElse(GameFormat.GGF);
            chosen.save(session.game(), path);
            return new Remark("Saved to " + path + ".");
        }
    }
}
