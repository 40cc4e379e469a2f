package sumi.command.tool;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.options.EngineFlags;
import sumi.command.reply.RepairReply;
import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.LineEdit;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.format.FileRecord;
import sumi.game.format.GameField;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.game.format.files.GameFiles;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.repair.RepairedGame;
import sumi.repair.Repairer;
import sumi.session.Session;

@Command(
        name = "repair",
        description = "Find the game behind a scoresheet with a move miswritten, left out or swapped.")
public final class RepairCommand implements Tool {
    private static final int MOST_CANDIDATES = 50;
    private static final Pattern MOVES = Pattern.compile("(?i)(?:1\\.\\h*+)?(?:[a-h?][1-8?]\\h*+){2}[^/\\\\]*+");

    @Parameters(
            paramLabel = "FILE",
            description = GameFiles.DESCRIPTION + " Or the moves, with ?? for an illegible one."
                    + " A session's game needs none.")
    private List<String> files = List.of();

    @Option(
            names = "--result",
            paramLabel = "COUNT",
            description = "Black's discs and White's, as 33-31 (default: the result in the file).")
    private @Nullable String result;

    @Option(names = "--game", paramLabel = "N", description = "Repair only the Nth game.")
    private @Nullable Integer game;

    @Option(names = "--limit", paramLabel = "N", description = "How many games to offer (default: ${DEFAULT-VALUE}).")
    private int limit = Repairer.DEFAULT_COUNT;

    @Option(
            names = "--take",
            paramLabel = "N",
            description = "Print only the Nth likeliest game; a session opens it instead.")
    private @Nullable Integer taken;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "Print the game that is taken, or the likeliest, as transcript, ggf, sgf or pgn.")
    private @Nullable GameFormat format;

    @Mixin
    private EngineFlags flags;

    @Override
    public Reply run(ToolContext context) {
        Require.inRange("--limit", limit, 1, MOST_CANDIDATES);
        Require.inRange("--take", taken == null ? 1 : taken, 1, MOST_CANDIDATES);
        Optional<Result> count = Optional.ofNullable(result).map(GameField::parseResult);
        Optional<WrittenGame> typed = typedSheet(context);
        if (typed.isPresent() && game != null) {
            throw new BadInputException("--game needs a FILE");
        }
        return context.withEngine(flags, engine -> {
            Job job = new Job(
                    context, new Repairer(engine, flags.settings().limits().orElse(Repairer.DEFAULT_LIMITS)), count);
            typed.ifPresentOrElse(sheet -> job.repair(1, sheet, true), job::repairFiles);
            return Reply.NONE;
        });
    }

    /** Nothing if the games are in files. */
    private Optional<WrittenGame> typedSheet(ToolContext context) {
        if (files.isEmpty()) {
            return Optional.of(WrittenGame.of(context.sessionInPlaceOfFile().cursor()));
        }
        String text = String.join(" ", files);
        boolean isMoves = MOVES.matcher(text).matches()
                && !text.matches(".*\\.[a-zA-Z]{3,4}")
                && !Files.exists(UserFolders.typedPath(files.getFirst()));
        return isMoves ? Optional.of(GameReader.written(text)) : Optional.empty();
    }

    /** One run of the command. */
    private final class Job {
        private final ToolContext context;
        private final Repairer repairer;
        private final Optional<Result> count;

        Job(ToolContext context, Repairer repairer, Optional<Result> count) {
            this.context = context;
            this.repairer = repairer;
            this.count = count;
        }

        void repairFiles() {
            try (GameFiles games = context.games(files)) {
                if (game != null) {
                    games.keepOnly(Require.atLeast("--game", game, 1));
                }
                while (games.hasNext()) {
                    FileRecord<ParsedGame> record = games.next();
                    try {
                        WrittenGame sheet = sheetOf(record);
                        repair(record.number(), sheet, context.session().isPresent() && games.isOnly(record));
                    } catch (BadInputException fault) {
                        context.reporter().refuse(fault);
                    }
                }
            }
        }

        void repair(long number, WrittenGame written, boolean isOnly) {
            WrittenGame sheet = count.map(written::withResult).orElse(written);
            List<RepairedGame> candidates = candidates(number, sheet);
            Optional<Session> session = context.session().filter(_ -> isOnly && format == null);
            if (taken == null && format == null) {
                context.reporter().show(new RepairReply(number, sheet, candidates));
                session.ifPresent(own -> ask(candidates).ifPresent(chosen -> open(own, chosen)));
                return;
            }
            int place = Require.inRange(
                    "--take, for game " + number + ",", taken == null ? 1 : taken, 1, candidates.size());
            RepairedGame chosen = candidates.get(place - 1);
            session.ifPresentOrElse(own -> open(own, chosen), () -> print(number, chosen));
        }

        private List<RepairedGame> candidates(long number, WrittenGame sheet) {
            context.reporter().showProgress("repairing game " + number);
            try {
                return repairer.repair(sheet, Math.max(limit, taken == null ? 1 : taken), context.stop());
            } catch (BadInputException fault) {
                throw files.isEmpty() ? fault : fault.at("game " + number);
            } finally {
                context.reporter().showProgress("");
            }
        }

        private Optional<RepairedGame> ask(List<RepairedGame> candidates) {
            String choices = candidates.size() == 1 ? "1" : "1 to " + candidates.size();
            while (true) {
                String answer = context.reporter()
                        .ask("Take which? " + choices + ", or Enter for none:")
                        .orElse("")
                        .strip();
                if (answer.isEmpty() || answer.matches("(?i)n|no|none|q|quit")) {
                    return Optional.empty();
                }
                if (answer.matches("[1-9]\\d?") && Integer.parseInt(answer) <= candidates.size()) {
                    return Optional.of(candidates.get(Integer.parseInt(answer) - 1));
                }
            }
        }

        private void open(Session session, RepairedGame chosen) {
            if (files.isEmpty()) {
                session.browse(LineEdit.rewrite(session.cursor(), chosen.game()).cursor());
            } else {
                session.begin(chosen.game());
                session.keepAllMoves();
            }
            context.reporter().show(new Remark("Taken: " + chosen.describe() + "."));
        }

        /** A guess must not pass for the record unseen, so each change is told. */
        private void print(long number, RepairedGame chosen) {
            Game repaired = chosen.game();
            String text = (format == null ? GameFormat.TRANSCRIPT : format).write(repaired);
            context.reporter().show(new PlainText("game", text));
            if (!chosen.corrections().isEmpty()) {
                context.reporter()
                        .warn("game " + number + ": " + chosen.describe() + " (" + chosen.describeProbability() + ")");
            }
        }
    }

    private static WrittenGame sheetOf(FileRecord<ParsedGame> record) {
        return switch (record) {
            case FileRecord.Good<ParsedGame> good -> WrittenGame.of(good.value().mainLine());
            case FileRecord.Bad<ParsedGame> bad ->
                BrokenGame.behind(bad.fault()).orElseThrow(bad::fault);
        };
    }
}
