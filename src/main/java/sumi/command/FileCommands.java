package sumi.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.ForceOption;
import sumi.command.reply.GameListing;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** The commands that read a game from a file, or write it to one. */
final class FileCommands {
    private FileCommands() {}

    @Command(name = "load", aliases = "open", description = "Read a game from a file.")
    static final class Load implements GameChange {
        private static final int GAMES_LISTED_UNASKED = 20;

        @Parameters(paramLabel = "FILE", arity = "1..*", description = "A transcript, GGF, SGF, PGN, WTHOR or a board.")
        private List<String> name;

        @Option(names = "--game", paramLabel = "N", description = "Which of the file's games (default: the first).")
        private @Nullable Integer number;

        @Option(names = "--list", description = "Only list the file's games.")
        private boolean lists;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            int wanted = Require.atLeast("--game", number == null ? 1 : number, 1);
            Path path = path(name);
            Input input = Input.open(path).warning(reporter::warn);
            if (lists) {
                return new GameListing(GameList.read(input));
            }
            if (number != null || !reporter.isInteractive()) {
                session.load(path, wanted, ParsedGameReader.read(input, wanted).tree());
                return Reply.NONE;
            }
            GameList games = GameList.read(input, GAMES_LISTED_UNASKED);
            boolean several = games.items().size() > 1;
            reporter.show(several ? new GameListing(games) : Reply.NONE);
            session.load(path, 1, games.items().getFirst().get().tree());
            return several
                    ? new Remark("This is game 1. --game N loads another, and --list lists them all.")
                    : Reply.NONE;
        }

        @Override
        public Sequel sequel() {
            return lists ? Sequel.AWAIT_INPUT : Sequel.PLAY_ON;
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

        @Mixin
        private ForceOption force;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Path path = path(name);
            GameFormat written = session.save(path, Optional.ofNullable(format), force.overwrite(reporter));
            boolean isWhole = written.holds(session.keptTree());
            boolean dropsTags = written == GameFormat.TRANSCRIPT
                    && session.game().info().label().isPresent();
            return new Remark("Saved to " + path + "." + (isWhole ? "" : " " + written.annotationsNotice())
                    + (dropsTags ? " The players, event and date need SGF, PGN or GGF." : ""));
        }
    }

    /** A name with spaces needs no quotes. */
    private static Path path(List<String> words) {
        return UserFolders.typedPath(String.join(" ", words));
    }
}
