package sumi.game.format;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.ImposedMoves;
import sumi.game.MoveNode;
import sumi.game.Result;
import sumi.game.Tag;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;

/** Writes a game's main line as GGF, on one line. */
final class GgfWriter {
    /** The name of a move's tag that has its evaluation and time, as the file wrote them. */
    static final String FIGURES = "/";

    /** Among a move's tags if the file called its comment {@code C}, and not {@code CO}. */
    static final Tag SHORT_COMMENT_NAME = tag("C", "");

    private GgfWriter() {}

    static String write(GameTree tree) {
        Game game = tree.mainLine();
        StringBuilder text = new StringBuilder("(;GM[Othello]");
        FileTags.toWrite(Tag.Format.GGF, ownTags(game), game.info().tags()).forEach(tag -> text.append(write(tag)));
        remarks(game).forEach(remark -> text.append(Property.write("CO", remark)));
        text.append(Property.write("BO", format(game.start())));
        MoveNode node = tree.root();
        notes(FileTags.firstComment(tree), FileTags.ofMove(Tag.Format.GGF, node.tags()), text);
        for (int ply = 0; ply < game.moves().size(); ply++) {
            node = node.replies().getFirst();
            List<Tag> tags = FileTags.ofMove(Tag.Format.GGF, node.tags());
            String figures = FileTags.find(tags, FIGURES);
            text.append(write(tag(
                    game.mover(ply) == Color.BLACK ? "B" : "W",
                    (node.move().isPass() ? "PA" : node.move().toString().toUpperCase(Locale.ROOT))
                            + (figures.isEmpty() ? figures(node.time()) : figures))));
            notes(node.comment(), tags, text);
        }
        return text.append(";)").toString();
    }

    /** GGF has only a place, which stands for the event. */
    static List<Tag> ownTags(Game game) {
        GameInfo info = game.info();
        boolean oneClock = Objects.equals(info.blackClock(), info.whiteClock());
        return List.of(
                tag("PC", info.event().isEmpty() ? FileTags.place(info.tags()) : info.event()),
                tag("DT", info.date()),
                tag("PB", info.black()),
                tag("PW", info.white()),
                tag("RB", ""),
                tag("RW", ""),
                tag("TI", oneClock ? inWholeSeconds(info.blackClock()) : ""),
                tag("TB", oneClock ? "" : inWholeSeconds(info.blackClock())),
                tag("TW", oneClock ? "" : inWholeSeconds(info.whiteClock())),
                tag("TY", "8"),
                tag("RE", game.result().map(GgfWriter::format).orElse("")));
    }

    /** The comments that Sumi reads back. A GGF clock has whole seconds, since a point parts days from hours. */
    static List<String> remarks(Game game) {
        String exact = "clocks " + inSeconds(game.info().blackClock()) + " and "
                + inSeconds(game.info().whiteClock());
        return Stream.of(exact.contains(".") ? exact : "", ImposedMoves.label(game))
                .filter(remark -> !remark.isEmpty())
                .toList();
    }

    /** What follows a move that took this long. */
    static String figures(Duration time) {
        return time.toMillis() == 0 ? "" : "//" + FileNumbers.seconds(time);
    }

    private static void notes(String comment, List<Tag> tags, StringBuilder text) {
        String name = tags.contains(SHORT_COMMENT_NAME) ? "C" : "CO";
        comment.lines().forEach(line -> text.append(Property.write(name, line)));
        tags.stream()
                .filter(tag -> !tag.name().equals(FIGURES) && !tag.equals(SHORT_COMMENT_NAME))
                .forEach(tag -> text.append(write(tag)));
    }

    private static Tag tag(String name, String value) {
        return new Tag(Tag.Format.GGF, name, value);
    }

    private static String write(Tag tag) {
        return Property.write(tag.name(), GameInfo.oneLine(tag.value()));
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
