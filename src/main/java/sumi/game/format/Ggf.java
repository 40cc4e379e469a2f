package sumi.game.format;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;

/** The Generic Game Format of the GGS server and NBoard. */
final class Ggf {
    /** A size, with letters for the variant: {@code s8r20} is synchronous with 20 random discs, {@code 8a} anti. */
    private static final Pattern TYPE = Pattern.compile("(?i)([a-z]*)(\\d*)(.*)", Pattern.DOTALL);

    private static final Pattern BOARD = Pattern.compile("(\\d*)(.*)", Pattern.DOTALL);

    private static final Pattern EXACT_CLOCKS = Pattern.compile("clocks (?<TB>[\\d./]+) and (?<TW>[\\d./]+)");

    /** The result that Edax writes for a game that is not over. */
    private static final int UNFINISHED = 127;

    private Ggf() {}

    /** Whether these are GGF's properties rather than SGF's, which numbers its games. */
    static boolean recognizes(List<Property> properties) {
        String game = Property.find(properties, "GM");
        return !game.chars().allMatch(Character::isDigit)
                || (game.isEmpty() && !Property.find(properties, "BO").isEmpty());
    }

    static Game toGame(List<Property> properties) {
        refuseVariants(properties);
        GameBuilder game = new GameBuilder(start(MoveText.plain(Property.find(properties, "BO"))));
        for (Property property : properties) {
            if (property.name().equals("B") || property.name().equals("W")) {
                String[] parts = property.value().split("/", -1);
                Move move = game.parse(parts[0]);
                Duration time =
                        FileNumbers.time(parts.length > 2 ? parts[2] : "").orElse(Duration.ZERO);
                game.replay(property.name().equals("B") ? Color.BLACK : Color.WHITE, move, time);
            }
        }
        return game.build(
                new GameInfo(
                        Property.findName(properties, "PB"),
                        Property.findName(properties, "PW"),
                        Property.find(properties, "PC"),
                        Property.find(properties, "DT"),
                        result(properties, game.position()),
                        clock(properties, "TB"),
                        clock(properties, "TW")),
                lastComment(properties));
    }

    static String write(Game game) {
        GameInfo info = game.info();
        StringBuilder text = new StringBuilder("(;GM[Othello]")
                .append(Property.write("PC", info.event()))
                .append(Property.write("DT", info.date()))
                .append(Property.write("PB", info.black()))
                .append(Property.write("PW", info.white()))
                .append(clocks(info))
                .append(Property.write("CO", ImposedMoves.label(game)))
                .append("TY[8]")
                .append(Property.write("RE", game.result().map(Ggf::format).orElse("")))
                .append(Property.write("BO", format(game.start())));
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Move move = game.moves().get(ply);
            Duration time = game.times().get(ply);
            text.append(Property.write(
                    game.mover(ply) == Color.BLACK ? "B" : "W",
                    (move.isPass() ? "PA" : move.toString().toUpperCase(Locale.ROOT))
                            + (time.isZero() ? "" : "//" + FileNumbers.seconds(time))));
        }
        return text.append(";)").toString();
    }

    private static String lastComment(List<Property> properties) {
        return Property.find(properties.reversed(), "CO");
    }

    private static void refuseVariants(List<Property> properties) {
        String name = Property.find(properties, "GM");
        if (!name.isEmpty() && !name.equalsIgnoreCase("Othello") && !name.equalsIgnoreCase("Reversi")) {
            throw new BadInputException("this is a game of " + MoveText.quoted(name) + ", not of Othello");
        }
        Matcher type = TYPE.matcher(Property.find(properties, "TY"));
        if (type.matches()) {
            Sgf.requireStandardSize(type.group(2));
            if ((type.group(1) + type.group(3)).toLowerCase(Locale.ROOT).contains("a")) {
                throw new BadInputException("anti games, which the fewest discs win, are not supported");
            }
        }
    }

    private static Position start(String board) {
        Matcher parts = BOARD.matcher(board);
        if (board.isEmpty() || !parts.matches()) {
            return Position.START;
        }
        Sgf.requireStandardSize(parts.group(1));
        return Position.parse(parts.group(2));
    }

    /** Black's margin, then {@code :r} after a resignation or {@code :t} after a timeout. */
    private static @Nullable Result result(List<Property> properties, Position last) {
        String[] parts =
                Property.find(properties, "RE").toLowerCase(Locale.ROOT).split(":", 2);
        Ending ending = switch (parts.length == 2 ? parts[1].strip() : "") {
            case "r" -> Ending.RESIGNATION;
            case "t" -> Ending.TIMEOUT;
            default -> Ending.COUNT;
        };
        // Edax's margin is the board's count for whoever moved first, so the board says it better.
        boolean isCountByEdax =
                Property.find(properties, "PC").equals("Edax") && ending == Ending.COUNT && last.isOver();
        return FileNumbers.decimal(parts[0])
                .filter(margin -> Math.abs(margin) != UNFINISHED && !isCountByEdax)
                .map(margin -> new Result(margin, ending))
                .orElse(null);
    }

    /** {@code time/increment/extension}, where each part may carry a count of moves after a comma. */
    private static @Nullable Clock clock(List<Property> properties, String ownName) {
        Matcher exact = EXACT_CLOCKS.matcher(Property.find(properties, "CO"));
        String own = exact.matches() ? exact.group(ownName) : Property.find(properties, ownName);
        String[] parts = (own.isEmpty() ? Property.find(properties, "TI") : own).split("/", -1);
        Duration increment = FileNumbers.time(parts.length > 1 ? parts[1].split(",", 2)[0] : "")
                .orElse(Duration.ZERO);
        return FileNumbers.time(parts[0].split(",", 2)[0])
                .filter(time -> time.isPositive() || increment.isPositive())
                .map(time -> new Clock(time, increment))
                .orElse(null);
    }

    /** A GGF clock has whole seconds, since a point parts days from hours. Fractions go into a comment. */
    private static String clocks(GameInfo info) {
        String whole = Objects.equals(info.blackClock(), info.whiteClock())
                ? Property.write("TI", inWholeSeconds(info.blackClock()))
                : Property.write("TB", inWholeSeconds(info.blackClock()))
                        + Property.write("TW", inWholeSeconds(info.whiteClock()));
        String exact = "clocks " + inSeconds(info.blackClock()) + " and " + inSeconds(info.whiteClock());
        return exact.contains(".") ? whole + Property.write("CO", exact) : whole;
    }

    /** Rounds down, so that nobody counts on time that is not there, but not to zero, which means no clock. */
    private static String inWholeSeconds(@Nullable Clock clock) {
        if (clock == null) {
            return "";
        }
        long increment = clock.increment().toSeconds();
        return FileNumbers.minutesAndSeconds(Math.max(1, clock.time().toSeconds()))
                + (increment == 0 ? "" : "/" + FileNumbers.minutesAndSeconds(increment));
    }

    private static String inSeconds(@Nullable Clock clock) {
        return clock == null ? "0/0" : FileNumbers.seconds(clock.time()) + "/" + FileNumbers.seconds(clock.increment());
    }

    private static String format(Result result) {
        String suffix = switch (result.ending()) {
            case COUNT -> "";
            case RESIGNATION -> ":r";
            case TIMEOUT -> ":t";
        };
        return String.format(Locale.ROOT, "%+.3f%s", result.margin(), suffix);
    }

    private static String format(Position start) {
        String board = start.toString().replace('X', '*');
        StringBuilder text = new StringBuilder("8");
        for (int row = 0; row < 8; row++) {
            text.append(' ').append(board, 8 * row, 8 * row + 8);
        }
        return text.append(board, 64, 66).toString();
    }
}
