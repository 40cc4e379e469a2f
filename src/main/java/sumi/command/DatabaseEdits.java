package sumi.command;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.command.options.DatabaseOptions;
import sumi.database.DatabaseEditor;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.GameImport;
import sumi.game.format.GameFormat;
import sumi.game.format.files.GameFiles;
import sumi.io.BadInputException;
import sumi.render.Numbers;
import sumi.render.PlainText;
import sumi.render.Reply;

/** The commands that change the game database. */
final class DatabaseEdits {
    private DatabaseEdits() {}

    @Command(name = "add", description = "Add games to the database, each only once.")
    static final class AddGames implements StandaloneCommand {
        @Parameters(paramLabel = "PATH", arity = "1..*", description = GameFiles.DESCRIPTION)
        private List<String> sources;

        @Mixin
        private DatabaseOptions.Location database;

        @Override
        public Reply run(CommandContext context) {
            GameImport.Summary summary =
                    GameImport.run(database.path(), sources, context.stdin(), context.reporter(), context.stopped());
            return Reply.of(
                    summary.describe(),
                    json -> json.put("added", summary.added())
                            .put("duplicates", summary.duplicates())
                            .put("bad", summary.faults())
                            .put("games", summary.games())
                            .put("complete", summary.complete())
                            .put("named", summary.named()));
        }
    }

    @Command(name = "remove", description = "Take games out, by number or by filter.")
    static final class RemoveGames implements StandaloneCommand {
        @Parameters(paramLabel = "N", description = "Numbers from 'db games'. Each game is printed, to add it back.")
        private List<Integer> numbers = new ArrayList<>();

        @Mixin
        private DatabaseOptions.Filter options;

        @Option(names = "--force", description = "Remove all that the filter takes, where else they are only counted.")
        private boolean force;

        @Override
        public Reply run(CommandContext context) {
            if (numbers.isEmpty() == options.filter().takesAll()) {
                throw new BadInputException("give either the games' numbers or a filter, such as --player TEXT");
            }
            List<Integer> chosen;
            try (GameDatabase database = options.open()) {
                chosen = numbers.isEmpty() ? filtered(database, options.filter()) : numbers;
                numbers.stream().distinct().map(database::game).toList().stream()
                        .map(stored -> new PlainText("game", GameFormat.GGF.write(stored.game())))
                        .forEach(context.reporter()::show);
            }
            try (DatabaseEditor editor = DatabaseEditor.open(options.path())) {
                int removed = editor.remove(chosen);
                return totals("Removed " + Numbers.counted(removed, "game"), 0, removed, editor.size());
            }
        }

        private List<Integer> filtered(GameDatabase database, GameFilter filter) {
            List<Integer> found = database.find(Position.START, filter);
            if (!force && !found.isEmpty()) {
                throw new BadInputException("this would remove " + Numbers.grouped(found.size()) + " of "
                        + Numbers.counted(database.size(), "game")
                        + " for good; 'db games' with the same filter lists them, and --force removes them");
            }
            return found;
        }
    }

    @Command(name = "merge", description = "Make two spellings of a player one.")
    static final class MergePlayers implements StandaloneCommand {
        @Parameters(index = "0", paramLabel = "SPELLING", description = "The whole name that goes.")
        private String spelling;

        @Parameters(index = "1", paramLabel = "NAME", description = "The whole name that stays.")
        private String name;

        @Mixin
        private DatabaseOptions.Location database;

        @Override
        public Reply run(CommandContext context) {
            try (DatabaseEditor editor = DatabaseEditor.open(database.path())) {
                DatabaseEditor.Merged merged = editor.merge(spelling, name);
                String done = "Gave " + Numbers.counted(merged.games(), "game") + " to " + merged.player()
                        + (merged.duplicates() == 0
                                ? ""
                                : "; removed " + Numbers.counted(merged.duplicates(), "duplicate"));
                return totals(done, merged.games(), merged.duplicates(), editor.size());
            }
        }
    }

    private static Reply totals(String done, int merged, int removed, int games) {
        return Reply.of(
                done + ". The database holds " + Numbers.grouped(games) + ".",
                json -> json.put("merged", merged).put("removed", removed).put("games", games));
    }
}
