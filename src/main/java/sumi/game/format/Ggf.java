package sumi.game.format;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.Tag;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.game.format.syntax.TreeBuilder;
import sumi.io.BadInputException;

/** Reads the Generic Game Format of the GGS server and NBoard. */
final class Ggf {
    /** A size, with letters for the variant: {@code s8r20} is synchronous with 20 random discs, {@code 8a} anti. */
    private static final Pattern TYPE = Pattern.compile("(?i)([a-z]*)(\\d*)(.*)", Pattern.DOTALL);

    private static final Pattern BOARD = Pattern.compile("(\\d*)(.*)", Pattern.DOTALL);

    private static final Pattern EXACT_CLOCKS = Pattern.compile("clocks (?<TB>[\\d./]+) and (?<TW>[\\d./]+)");

    /** The result that Edax writes for a game that is not over. */
    private static final int UNFINISHED = 127;

    /** These speak of the whole game, wherever they stand. */
    private static final Set<String> OF_GAME = Set.of("GM", "PC", "DT", "PB", "PW", "TI", "TB", "TW", "TY", "RE");

    /** The writer spells these anew. */
    private static final Set<String> NOT_KEPT = Set.of("GM", "PC", "DT", "PB", "PW", "BO", "CO", "C");

    private static final Set<String> CLOCKS = Set.of("TI", "TB", "TW");
    private static final Set<String> OF_SGF = Set.of("FF", "AB", "AW", "AE");

    private Ggf() {}

    /** Whether this is GGF rather than SGF, which numbers its games, sets up discs one by one, and has variations. */
    static boolean recognizes(PropertyTree file) {
        List<Property> properties = file.mainLine();
        String game = Property.find(properties, "GM");
        boolean hasBoard = !Property.find(properties, "BO").isEmpty();
        boolean hasSgfNames = properties.stream().map(Property::name).anyMatch(OF_SGF::contains);
        return (game.isEmpty() ? hasBoard : !game.chars().allMatch(Character::isDigit))
                && !file.hasVariations()
                && (hasBoard || !hasSgfNames);
    }

    static ParsedGame parse(PropertyTree file) {
        List<Property> properties = file.mainLine();
        refuseVariants(properties);
        List<Property> head = file.head();
        List<Property> play = properties.subList(head.size(), properties.size());
        List<String> remarks = head.stream()
                .filter(property -> property.name().equals("CO"))
                .map(Property::value)
                .toList();
        Position start = start(head);
        GameBuilder builder = new GameBuilder(start);
        play.forEach(property -> replay(property, builder));
        Game game = builder.build(
                Property.infoIn(properties, "PC")
                        .withResult(result(properties, builder.position()))
                        .withClocks(clock(properties, "TB"), clock(properties, "TW")),
                remarks.stream()
                        .filter(remark -> ImposedMoves.in(remark, start).isPresent())
                        .findFirst()
                        .orElse(""));
        List<Tag> tags = file.ofGame(OF_GAME)
                .filter(property -> !NOT_KEPT.contains(property.name()))
                // Other programs misread a clock with a fraction.
                .filter(property ->
                        !(CLOCKS.contains(property.name()) && property.value().contains(".")))
                .map(property -> property.toTag(Tag.Format.GGF))
                .toList();
        Game whole = game.withInfo(game.info().withTags(FileTags.kept(tags, GgfWriter.ownTags(game))));
        List<String> ownRemarks = GgfWriter.remarks(game);
        List<Property> notes = Stream.concat(
                        head.stream().filter(property -> isComment(property) && !ownRemarks.contains(property.value())),
                        play.stream().filter(property -> !OF_GAME.contains(property.name())))
                .toList();
        boolean hasComment = notes.stream()
                .anyMatch(property -> isComment(property) && !property.value().isEmpty());
        return new ParsedGame(whole, hasComment, () -> toTree(whole, notes));
    }

    /** The start, which no other property may set up too. */
    static Position start(List<Property> head) {
        if (head.stream().filter(Property::isSetUp).distinct().count() > 1) {
            throw new BadInputException("the start is set up twice");
        }
        String board = MoveText.plain(Property.find(head, "BO"));
        Matcher parts = BOARD.matcher(board);
        if (board.isEmpty() || !parts.matches()) {
            return Position.START;
        }
        Sgf.requireStandardSize(parts.group(1));
        return Position.parse(parts.group(2));
    }

    private static GameTree toTree(Game game, List<Property> notes) {
        TreeBuilder tree = new TreeBuilder(game);
        for (Property property : notes) {
            if (property.isMove()) {
                int slash = property.value().indexOf('/');
                String figures = slash < 0 ? "" : property.value().substring(slash);
                boolean saysMore = !figures.equals("//0") && !figures.equals(GgfWriter.figures(time(property)));
                if (tree.play(line -> replay(property, line)) && saysMore) {
                    tree.tag(new Tag(Tag.Format.GGF, GgfWriter.FIGURES, figures));
                }
            } else if (isComment(property)) {
                tree.comment(property.value());
                if (property.name().equals("C")) {
                    tree.tag(GgfWriter.SHORT_COMMENT_NAME);
                }
            } else if (!property.equals(PropertyTree.NODE) && !property.equals(PropertyTree.OPEN)) {
                tree.tag(property.toTag(Tag.Format.GGF));
            }
        }
        return tree.tree();
    }

    /** A move is {@code square/evaluation/time}. */
    private static void replay(Property property, GameBuilder game) {
        if (property.isMove()) {
            String move = property.value().split("/", 2)[0];
            game.replay(property.name().equals("B") ? Color.BLACK : Color.WHITE, move, time(property));
        } else if (property.isSetUp()) {
            throw game.fault("discs are set up in the middle of the game");
        }
    }

    private static Duration time(Property move) {
        String[] parts = move.value().split("/", 4);
        return FileNumbers.time(parts.length > 2 ? parts[2] : "").orElse(Duration.ZERO);
    }

    private static boolean isComment(Property property) {
        return property.name().equals("CO") || property.name().equals("C");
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
}
