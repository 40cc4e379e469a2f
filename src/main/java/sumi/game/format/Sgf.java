package sumi.game.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.game.format.syntax.TreeBuilder;
import sumi.io.BadInputException;

/** Reads the Smart Game Format. */
final class Sgf {
    private static final String OTHELLO = "2";
    private static final Pattern POINT = Pattern.compile("\\b([a-h])([a-h])\\b");

    private Sgf() {}

    static ParsedGame parse(PropertyTree file) {
        boolean byGoGui =
                Property.find(file.mainLine(), "AP").toLowerCase(Locale.ROOT).startsWith("gogui");
        UnaryOperator<Property> rows = byGoGui ? Sgf::withRowsFromTheTop : UnaryOperator.identity();
        Game game = toGame(file.mainLine().stream().map(rows).toList());
        return file.isAnnotated()
                ? new ParsedGame(
                        game,
                        true,
                        () -> toTree(game, file.whole().stream().map(rows).toList()))
                : ParsedGame.of(game);
    }

    private static Game toGame(List<Property> properties) {
        String kind = Property.find(properties, "GM");
        if (!kind.isEmpty() && !kind.equals(OTHELLO)) {
            throw new BadInputException("this is not a game of Othello: it has GM[" + kind + "], not GM[2]");
        }
        requireStandardSize(Property.find(properties, "SZ"));
        List<Property> setUp =
                properties.stream().takeWhile(property -> !isMove(property)).toList();
        List<Property> play = properties.subList(setUp.size(), properties.size());
        GameBuilder game = new GameBuilder(start(setUp, play));
        play.forEach(property -> replay(property, game));
        Clock clock = FileNumbers.time(Property.find(properties, "TM"))
                .filter(Duration::isPositive)
                .map(time -> new Clock(time, Duration.ZERO))
                .orElse(null);
        return game.build(
                new GameInfo(
                        Property.findName(properties, "PB"),
                        Property.findName(properties, "PW"),
                        Property.find(properties, "EV"),
                        Property.find(properties, "DT"),
                        result(Property.find(properties, "RE")),
                        clock,
                        clock),
                Property.find(properties, "ON"));
    }

    /** A node's comment may stand before its move, so it waits for the node's end. */
    private static GameTree toTree(Game mainLine, List<Property> properties) {
        TreeBuilder tree = new TreeBuilder(mainLine);
        List<String> comments = new ArrayList<>();
        boolean inPlay = false;
        // The last is the game's own closing bracket.
        for (Property property : properties.subList(0, properties.size() - 1)) {
            switch (property.name()) {
                case "C" -> comments.add(property.value());
                case ";" -> endNode(tree, comments);
                case "(" -> endNode(tree, comments).openContinuation();
                case ")" -> endNode(tree, comments).closeVariation();
                default -> {
                    inPlay |= isMove(property);
                    if (inPlay && (isMove(property) || isSetUp(property))) {
                        tree.play(line -> replay(property, line));
                    }
                }
            }
        }
        return endNode(tree, comments).tree();
    }

    private static TreeBuilder endNode(TreeBuilder tree, List<String> comments) {
        if (!comments.isEmpty()) {
            tree.comment(String.join("\n", comments));
            comments.clear();
        }
        return tree;
    }

    private static void replay(Property property, GameBuilder game) {
        if (isMove(property)) {
            Move move = move(property.value())
                    .orElseThrow(() -> game.fault(MoveText.quoted(property.value()) + " is not a move"));
            game.replay(color(property.name()), move, Duration.ZERO);
        } else if (isSetUp(property)) {
            throw game.fault("discs are set up in the middle of the game");
        }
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
}
