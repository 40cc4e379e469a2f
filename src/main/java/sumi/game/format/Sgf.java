package sumi.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.Tag;
import sumi.game.format.syntax.FileDates;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.game.format.syntax.TreeBuilder;
import sumi.io.BadInputException;
import sumi.io.SgfCharset;

/** Reads the Smart Game Format. */
final class Sgf {
    private static final Pattern POINT = Pattern.compile("\\b([a-h])([a-h])\\b");

    /** These speak of the whole game, wherever on the main line they stand. */
    private static final Set<String> OF_GAME = Set.of("GM", "FF", "CA", "SZ", "EV", "PB", "PW", "DT", "TM", "RE", "ON");

    /** The writer spells these anew. */
    private static final Set<String> NOT_KEPT = Set.of("GM", "FF", "CA", "SZ", "EV", "PB", "PW", "PL", "C");

    private final PropertyTree file;

    /** GoGui, as in Go, calls row 8 {@code a}. */
    private final boolean byGoGui;

    private Sgf(PropertyTree file) {
        this.file = file;
        byGoGui = Property.find(file.mainLine(), "AP").toLowerCase(Locale.ROOT).startsWith("gogui");
    }

    /** @param charset in which the file was read */
    static ParsedGame parse(PropertyTree file, Charset charset) {
        requireOwnCharset(file.mainLine(), charset);
        Sgf reader = new Sgf(file);
        Game game = reader.toGame();
        boolean isAnnotated = file.hasVariations()
                || file.mainLine().stream()
                        .anyMatch(property ->
                                property.name().equals("C") && !property.value().isEmpty());
        return new ParsedGame(game, isAnnotated, () -> reader.toTree(game));
    }

    /** A file has one encoding, so a later game that names another is refused if that changes its text. */
    private static void requireOwnCharset(List<Property> properties, Charset used) {
        Charset own = SgfCharset.named(Property.find(properties, "CA")).orElse(used);
        // Text that reads as Unicode is Unicode, and its CA is left from before an editor saved it.
        if (!own.equals(used)
                && !used.contains(UTF_8)
                && properties.stream()
                        .map(Property::value)
                        .anyMatch(text -> !text.equals(new String(text.getBytes(used), own)))) {
            throw new BadInputException("the game is in " + own + ", but the file began in " + used);
        }
    }

    private Game toGame() {
        List<Property> properties =
                file.mainLine().stream().map(this::withRowsFromTheTop).toList();
        String kind = Property.find(properties, "GM");
        if (!kind.matches("(?i)|2|othello|reversi")) {
            throw new BadInputException(
                    "this is not a game of Othello: it has GM " + MoveText.quoted(kind) + ", not 2");
        }
        requireStandardSize(Property.find(properties, "SZ"));
        List<Property> setUp = properties.subList(0, file.head().size());
        List<Property> play = properties.subList(setUp.size(), properties.size());
        GameBuilder builder = new GameBuilder(start(setUp, play));
        play.forEach(property -> replay(property, builder));
        Clock clock = FileNumbers.time(Property.find(properties, "TM"))
                .filter(Duration::isPositive)
                .map(time -> new Clock(time, Duration.ZERO))
                .orElse(null);
        Game game = builder.build(
                Property.infoIn(properties, "EV")
                        .withResult(result(Property.find(properties, "RE")))
                        .withClocks(clock, clock),
                Property.find(properties, "ON"));
        List<Tag> tags = file.ofGame(OF_GAME)
                .filter(property -> !property.isSetUp() && !NOT_KEPT.contains(property.name()))
                // With GoGui's name, Sumi's rows would be read upside down.
                .filter(property -> !(byGoGui && property.name().equals("AP")))
                .map(this::toTag)
                .toList();
        return game.withInfo(game.info().withTags(FileTags.kept(tags, SgfWriter.ownTags(game))));
    }

    private GameTree toTree(Game game) {
        TreeBuilder tree = new TreeBuilder(game);
        Stream<Property> head = file.head().stream()
                .filter(property ->
                        property.equals(PropertyTree.OPEN) || property.name().equals("C"));
        Stream<Property> play = file.mainLine().stream()
                .skip(file.head().size())
                .filter(property -> !OF_GAME.contains(property.name()));
        boolean isNewNode = false;
        for (Property property : Stream.of(head, play, file.variations().stream())
                .flatMap(part -> part)
                .toList()) {
            switch (property.name()) {
                case "C" -> tree.comment(property.value());
                case ";" -> isNewNode = true;
                case "(" -> tree.openContinuation();
                case ")" -> tree.closeVariation();
                default -> {
                    if (property.isMove() || property.isSetUp()) {
                        tree.play(line -> replay(withRowsFromTheTop(property), line));
                    } else {
                        // A node without a move shares the one before it, and is parted from it again when written.
                        if (isNewNode) {
                            tree.tag(SgfWriter.NEW_NODE);
                        }
                        tree.tag(toTag(property));
                    }
                    isNewNode = false;
                }
            }
        }
        return tree.tree();
    }

    private Tag toTag(Property property) {
        String value = property.value();
        return property.name().equals("DT")
                ? new Tag(Tag.Format.SGF, "DT", FileDates.inSgf(value) + FileDates.rest(value))
                : property.toTag(Tag.Format.SGF).turned(byGoGui ? Symmetry.MIRROR_RANKS : Symmetry.IDENTITY);
    }

    private static void replay(Property property, GameBuilder game) {
        if (property.isMove()) {
            move(property.value())
                    .ifPresentOrElse(
                            move -> game.replay(color(property.name()), move, Duration.ZERO),
                            () -> game.refuseWord(property.value()));
        } else if (property.isSetUp()) {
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

    private Property withRowsFromTheTop(Property property) {
        if (!byGoGui || !(property.isMove() || property.isSetUp())) {
            return property;
        }
        String points = POINT.matcher(property.value().toLowerCase(Locale.ROOT))
                .replaceAll(point ->
                        point.group(1) + (char) ('a' + 'h' - point.group(2).charAt(0)));
        return new Property(property.name(), points);
    }

    private static Position start(List<Property> setUp, List<Property> play) {
        boolean fromEmpty = setUp.stream().anyMatch(Property::isSetUp);
        if (setUp.stream().anyMatch(property -> property.name().equals("BO"))) {
            return Ggf.start(setUp);
        }
        long black = fromEmpty ? 0 : Position.START.discs(Color.BLACK);
        long white = fromEmpty ? 0 : Position.START.discs(Color.WHITE);
        for (Property property : setUp) {
            long squares = property.isSetUp() ? squares(property.value()) : 0;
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
