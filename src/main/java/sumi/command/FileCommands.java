package sumi.command;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.reply.GameListing;
import sumi.game.GameTree;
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
            Input input = Input.open(path(name));
            if (lists) {
                return new GameListing(GameList.read(input));
            }
            if (number != null || !(reporter instanceof Screen screen && screen.isInteractive())) {
                session.begin(ParsedGameReader.read(input, wanted).tree());
                return Reply.NONE;
            }
            GameList games = GameList.read(input, GAMES_LISTED_UNASKED);
            boolean several = games.items().size() > 1;
            reporter.show(several ? new GameListing(games) : Reply.NONE);
            session.begin(games.items().getFirst().get().tree());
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

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Path path = path(name);
            GameFormat chosen =
                    format != null ? format : GameFormat.ofFile(path).orElse(GameFormat.GGF);
            GameTree tree = session.keptTree();
            String saved = "Saved to " + path + ".";
            if (chosen.keepsAnnotations()) {
                chosen.save(tree, path);
                return new Remark(saved);
            }
            chosen.save(chosen == GameFormat.OBF ? session.game() : session.keptLine(), path);
            return new Remark(tree.isAnnotated() ? saved + " " + chosen.annotationsNotice() : saved);
        }
    }

    @Command(name = "picture", description = "Draw the board as SVG or PNG.")
    static final class SavePicture implements SessionCommand {
        @Parameters(paramLabel = "FILE", arity = "1..*", description = "Ends in .svg or .png.")
        private List<String> name;

        @Mixin
        private PictureOptions options;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Path path = path(name);
            options.pictureOf(session.game()).save(path);
            return new Remark("Saved to " + path + ".");
        }
    }

    /** A name with spaces needs no quotes. */
    private static Path path(List<String> words) {
        return UserFolders.typedPath(String.join(" ", words));
    }
}
