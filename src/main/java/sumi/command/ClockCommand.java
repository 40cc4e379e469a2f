package sumi.command;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sumi.board.Color;
import sumi.command.core.Words;
import sumi.game.Clock;
import sumi.io.BadInputException;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Clocks;
import sumi.session.Session;

@Command(name = "clock", description = "Play on the clocks, or show them.")
final class ClockCommand implements SessionCommand {
    private static final Pattern SETTING = Pattern.compile(
            "(?:(?<minutes>\\d{1,3}(?:[.,]\\d++)?)|(?<whole>\\d{1,3}):(?<seconds>[0-5]\\d))(?:[ +]++(?<added>\\d{1,3}))?");

    @Parameters(
            paramLabel = "TIME",
            arity = "0..3",
            description = "Each side's minutes, as 25 or 2:30; with seconds added for each move, as 5+3; or off.")
    private List<String> words = List.of();

    @Override
    public boolean takesJson() {
        return true;
    }

    @Override
    public Reply run(Session session, Request request, Reporter reporter) {
        if (!words.isEmpty()) {
            session.playOnClocks(parse(String.join(" ", words)));
            session.runClock();
            return Reply.NONE;
        }
        Optional<Duration> black = session.clocks().left(session.cursor(), Color.BLACK);
        Optional<Duration> white = session.clocks().left(session.cursor(), Color.WHITE);
        if (black.isEmpty() || white.isEmpty()) {
            return Reply.of("There are no clocks: 'clock 25' gives each side 25 minutes.", _ -> {});
        }
        return Reply.of(
                "Black " + Clocks.text(black.get()) + ", White " + Clocks.text(white.get()),
                json -> json.putSeconds("black", black.get()).putSeconds("white", white.get()));
    }

    private static Optional<Clock> parse(String text) {
        if (text.matches("(?i)off|none|0")) {
            return Optional.empty();
        }
        Matcher setting = SETTING.matcher(text);
        Duration time = setting.matches() ? time(setting) : Duration.ZERO;
        if (!time.isPositive()) {
            throw new BadInputException("'" + text + "' is not a clock: expected minutes, as 25, 2:30 or 5+3, or off");
        }
        String added = setting.group("added");
        return Optional.of(new Clock(time, added == null ? Duration.ZERO : Words.seconds(added)));
    }

    private static Duration time(Matcher setting) {
        String minutes = setting.group("minutes");
        return minutes != null
                ? Words.seconds(minutes).multipliedBy(60)
                : Words.seconds(setting.group("whole")).multipliedBy(60).plus(Words.seconds(setting.group("seconds")));
    }
}
