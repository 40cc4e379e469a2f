package sumi.command.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import sumi.client.EngineCommand;
import sumi.command.core.Words;
import sumi.io.BadInputException;
import sumi.lab.match.Entrant;
import sumi.search.Limits;
import sumi.search.TimeControl;

/** The engines of a match. Each setting is {@code VALUE} for all of them, or {@code K=VALUE} for the Kth alone. */
public final class EntrantFlags {
    private static final Pattern FOR_ONE = Pattern.compile("(\\d{1,9})=(.*)", Pattern.DOTALL);

    @Option(
            names = "--engine",
            paramLabel = "CMD",
            description =
                    "A shell command that starts a GTP engine, or nboard:CMD for an NBoard one. Give two or more.")
    private List<String> commands = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "[K=]NAME",
            description = "The Kth engine's name (default: what it calls itself).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--dir", paramLabel = "[K=]DIR", description = "Where the engines run, or the Kth alone.")
    private List<String> directories = new ArrayList<>();

    @Option(
            names = {"-l", "--level"},
            paramLabel = "[K=]N",
            description = "The depth to ask for.")
    private List<String> levels = new ArrayList<>();

    @Option(names = "--move-time", paramLabel = "[K=]SECONDS", description = "The time for each move.")
    private List<String> moveTimes = new ArrayList<>();

    @Option(
            names = "--game-time",
            paramLabel = "[K=]SECONDS",
            description = "The time for all of one side's moves; an engine that runs out loses.")
    private List<String> gameTimes = new ArrayList<>();

    public boolean anyEngine() {
        return !commands.isEmpty();
    }

    public List<Entrant> entrants() {
        List<Entrant> entrants = new ArrayList<>();
        for (int engine = 1; engine <= commands.size(); engine++) {
            Path directory = setting("--dir", directories, engine, Path::of).orElse(Path.of(""));
            entrants.add(new Entrant(
                    setting("--name", names, engine, Function.identity()),
                    EngineCommand.parse(commands.get(engine - 1), directory),
                    setting("--level", levels, engine, EntrantFlags::parseLevel),
                    clock(engine)));
        }
        return entrants;
    }

    /** An engine's own clock, of either kind, replaces the common one. */
    private TimeControl clock(int engine) {
        return clockFor(engine).or(() -> clockFor(0)).orElse(new TimeControl.Unlimited());
    }

    private Optional<TimeControl> clockFor(int target) {
        Optional<Duration> move = valueFor("--move-time", moveTimes, target, Words::positiveSeconds);
        Optional<Duration> game = valueFor("--game-time", gameTimes, target, Words::positiveSeconds);
        if (move.isPresent() && game.isPresent()) {
            throw new BadInputException("an engine can have --move-time or --game-time, but not both");
        }
        return move.<TimeControl>map(TimeControl.PerMove::new)
                .or(() -> game.map(time -> new TimeControl.WholeGame(time, Duration.ZERO)));
    }

    private <T> Optional<T> setting(String option, List<String> values, int engine, Function<String, T> parser) {
        return valueFor(option, values, engine, parser).or(() -> valueFor(option, values, 0, parser));
    }

    /** The value given for one engine by its number, or for all of them by 0. */
    private <T> Optional<T> valueFor(String option, List<String> values, int target, Function<String, T> parser) {
        Optional<T> found = Optional.empty();
        for (String value : values) {
            try {
                Matcher forOne = FOR_ONE.matcher(value);
                int engine = forOne.matches() ? engineNumber(forOne.group(1)) : 0;
                if (engine == target && found.isPresent()) {
                    throw new BadInputException("given twice; write K=VALUE to set it for the Kth engine alone");
                }
                if (engine == target) {
                    found = Optional.of(parser.apply(engine == 0 ? value : forOne.group(2)));
                }
            } catch (BadInputException e) {
                throw e.at(option + " " + value);
            }
        }
        return found;
    }

    private int engineNumber(String digits) {
        int engine = Integer.parseInt(digits);
        if (engine < 1 || engine > commands.size()) {
            throw new BadInputException("the engines are numbered from 1 to " + commands.size());
        }
        return engine;
    }

    private static int parseLevel(String text) {
        if (!text.matches("\\d{1,9}")) {
            throw new BadInputException("'" + text + "' is not a level");
        }
        return Limits.ofLevel(Integer.parseInt(text)).level();
    }
}
