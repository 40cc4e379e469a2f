package sumi.game.format;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.io.BadInputException;

/** The Smart Game Format, as Quarry reads and writes it: the start is set up disc by disc, and passes are left out. */
final class Sgf {
    private static final String OTHELLO = "2";
    private static final Pattern POINT = Pattern.compile("\\b([a-h])([a-h])\\b");
    private static final int MOVES_PER_LINE = 12;

    private Sgf() {}

    static Game toGame(List<Property> written) {
        boolean byGoGui = Property.find(written, "AP").toLowerCase(Locale.ROOT).startsWith("gogui");
        List<Property> properties =
                byGoGui ? written.stream().map(Sgf::withRowsFromTheTop).toList() : written;
        String kind = Property.find(properties, "GM");
        if (!kind.isEmpty() && !kind.equals(OTHELLO)) {
            throw new BadInputException("this is not a game of Othello: it has GM[" + kind + "], not GM[2]");
        }
        requireStandardSize(Property.find(properties, "SZ"));
        List<Property> setUp =
                properties.stream().takeWhile(property -> !isMove(property)).toList();
        List<Property> play = properties.subList(setUp.size(), properties.size());
        GameBuilder game = new GameBuilder(start(setUp, play));
        for (Property property : play) {
            if (isMove(property)) {
                Move move = move(property.value())
                        .orElseThrow(() -> game.fault(MoveText.quoted(property.value()) + " is not a move"));
                game.replay(color(property.name()), move, Duration.ZERO);
            } else if (isSetUp(property)) {
                throw game.fault("discs are set up in the middle of the game");
            }
        }
        Clock clock = FileNumbers.time(Property.find(properties, "TM"))
                .filter(Duration::isPositive)
                .map(time -> new Clock(time, Duration.ZERO))
                .orElse(null);
        return game.build(new GameInfo(
                Property.findName(properties, "PB"),
                Property.findName(properties, "PW"),
                Property.find(properties, "EV"),
                Property.find(properties, "DT"),
                result(Property.find(properties, "RE")),
                clock,
                clock));
    }

    /** @param point how a square is spelled */
    static String write(Game game, Function<Move, String> point) {
        GameInfo info = game.info();
        Clock clock = info.blackClock();
        StringBuilder text = new StringBuilder("(;GM[2]FF[4]CA[UTF-8]SZ[8]")
                .append(Property.write("EV", info.event()))
                .append(Property.write("DT", info.date()))
                .append(Property.write("PB", info.black()))
                .append(Property.write("PW", info.white()))
                .append(Property.write("TM", clock == null ? "" : FileNumbers.seconds(clock.time())))
                .append(Property.write("RE", game.result().map(Result::toString).orElse("")))
                .append('\n')
                .append(setUp("AB", game.start().discs(Color.BLACK), point))
                .append(setUp("AW", game.start().discs(Color.WHITE), point))
                .append(Property.write("PL", letter(game.start().toMove())));
        int written = 0;
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Move move = game.moves().get(ply);
            if (!move.isPass()) {
                text.append(written++ % MOVES_PER_LINE == 0 ? "\n;" : ";")
                        .append(Property.write(letter(game.mover(ply)), point.apply(move)));
            }
        }
        return text.append(')').toString();
    }

    /** Refuses, by name, any size but 8. A file that gives none means 8. */
    static void requireStandardSize(String size) {
        if (!size.isEmpty() && !size.equals("8") && !size.equals("8:8")) {
            String shape = size.matches("\\d{1,3}") ? size + "x" + size : MoveText.quoted(size);
            throw new BadInputException("the board is " + shape + ", and only 8x8 is supported");
        }
    }

    /** GoGui, as in Go, calls row 8 {@code a}. */
    private static Property withRowsFromTheTop(Property property) {
        if (!isMove(property) && !isSetUp(property)) {
            return property;
        }
        String points = POINT.matcher(property.value().toLowerCase(Locale.ROOT))
                .replaceAll(point ->
                        point.group(1) + (char) ('a' + 'h' - point.group(2).charAt(0)));
        return new Property(property.name(), points);
    }

    private static boolean isMove(Property property) {
        return property.name().equals("B") || property.name().equals("W");
    }

    private static boolean isSetUp(Property property) {
        return List.of("AB", "AW", "AE").contains(property.name());
    }

    private static Position start(List<Property> setUp, List<Property> play) {
        boolean fromEmpty = setUp.stream().anyMatch(Sgf::isSetUp);
        long black = fromEmpty ? 0 : Position.START.discs(Color.BLACK);
        long white = fromEmpty ? 0 : Position.START.discs(Color.WHITE);
        for (Property property : setUp) {
            long squares = isSetUp(property) ? squares(property.value()) : 0;
            black = property.name().equals("AB") ? black | squares : black & ~squares;
            white = property.name().equals("AW") ? white | squares : white & ~squares;
        }
        String side = Property.find(setUp, "PL");
        if (side.isEmpty()) {
            side = fromEmpty && !play.isEmpty() ? play.getFirst().name() : "B";
        }
        return Position.of(black, white, color(side));
    }

    /** A point, or the rectangle between two. */
    private static long squares(String value) {
        if (value.isEmpty()) {
            return 0;
        }
        String[] corners = value.split(":", 2);
        Move from = square(corners[0]);
        Move to = square(corners[corners.length - 1]);
        long squares = 0;
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            for (int column = Math.min(from.column(), to.column());
                    column <= Math.max(from.column(), to.column());
                    column++) {
                squares |= Move.at(row, column).bit();
            }
        }
        return squares;
    }

    private static Move square(String text) {
        return move(text)
                .filter(move -> !move.isPass())
                .orElseThrow(() -> new BadInputException("cannot set up a disc on " + MoveText.quoted(text)));
    }

    private static Optional<Move> move(String value) {
        String text = value.toLowerCase(Locale.ROOT);
        if (text.isEmpty() || text.equals("tt")) {
            return Optional.of(Move.PASS);
        }
        boolean twoLetters = text.length() == 2 && text.chars().allMatch(c -> c >= 'a' && c <= 'h');
        return twoLetters ? Optional.of(Move.at(text.charAt(1) - 'a', text.charAt(0) - 'a')) : Move.tryParse(text);
    }

    private static Color color(String letter) {
        return switch (letter.toUpperCase(Locale.ROOT)) {
            case "B", "1" -> Color.BLACK;
            case "W", "2" -> Color.WHITE;
            default -> throw new BadInputException(MoveText.quoted(letter) + " is not a side to move (B or W)");
        };
    }

    private static @Nullable Result result(String value) {
        String text = value.toUpperCase(Locale.ROOT);
        if (text.equals("0") || text.equals("DRAW")) {
            return Result.counted(0);
        }
        if (!text.startsWith("B+") && !text.startsWith("W+")) {
            return null;
        }
        Color winner = color(text.substring(0, 1));
        String how = text.substring(2);
        return FileNumbers.decimal(how)
                .map(margin -> Result.counted(winner == Color.BLACK ? margin : -margin))
                .orElseGet(() -> Result.wonBy(winner, how.startsWith("T") ? Ending.TIMEOUT : Ending.RESIGNATION));
    }

    private static String setUp(String name, long discs, Function<Move, String> point) {
        StringBuilder text = new StringBuilder(discs == 0 ? "" : name);
        Move.allIn(discs)
                .forEach(square -> text.append('[').append(point.apply(square)).append(']'));
        return text.toString();
    }

    /** The column and the row as letters: f5 is {@code fe}. */
    static String letters(Move move) {
        return Character.toString('a' + move.column()) + Character.toString('a' + move.row());
    }

    private static String letter(Color color) {
        return color == Color.BLACK ? "B" : "W";
    }
}
