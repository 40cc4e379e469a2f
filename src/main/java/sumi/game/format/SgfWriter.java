package sumi.game.format;

import java.util.List;
import java.util.function.Function;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.ImposedMoves;
import sumi.game.MoveNode;
import sumi.game.Result;
import sumi.game.Tag;
import sumi.game.format.syntax.FileDates;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;

/** Writes the Smart Game Format as Quarry does: the start is set up disc by disc, and passes are left out. */
final class SgfWriter {
    /** Among a move's tags, where a node without a move began. */
    static final Tag NEW_NODE = tag(";", "");

    private static final int MOVES_PER_LINE = 12;

    private final StringBuilder text = new StringBuilder();
    private final Function<Move, String> point;
    private int movesWritten;

    private SgfWriter(Function<Move, String> point) {
        this.point = point;
    }

    /** @param point how a square is spelled */
    static String write(GameTree tree, Function<Move, String> point) {
        SgfWriter writer = new SgfWriter(point);
        writer.head(tree.mainLine());
        writer.notes(tree.root());
        writer.replies(tree.root(), tree.recorded().start().toMove());
        return writer.text.append(')').toString();
    }

    static List<Tag> ownTags(Game game) {
        GameInfo info = game.info();
        Clock clock = info.blackClock();
        return List.of(
                tag("EV", info.event()),
                tag("DT", FileDates.inSgf(info.date())),
                tag("PB", info.black()),
                tag("PW", info.white()),
                tag("TM", clock == null ? "" : FileNumbers.seconds(clock.time())),
                tag("RE", game.result().map(Result::toString).orElse("")),
                tag("ON", ImposedMoves.label(game)));
    }

    private static Tag tag(String name, String value) {
        return new Tag(Tag.Format.SGF, name, value);
    }

    private void head(Game game) {
        text.append("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
        tags(FileTags.toWrite(Tag.Format.SGF, ownTags(game), game.info().tags()));
        text.append('\n');
        setUp("AB", game.start().discs(Color.BLACK));
        setUp("AW", game.start().discs(Color.WHITE));
        text.append(Property.write("PL", letter(game.start().toMove())));
    }

    private void setUp(String name, long discs) {
        text.append(discs == 0 ? "" : name);
        Move.allIn(discs)
                .forEach(square -> text.append('[').append(point.apply(square)).append(']'));
    }

    private void replies(MoveNode node, Color side) {
        boolean forks = node.replies().size() > 1;
        for (MoveNode reply : node.replies()) {
            if (forks) {
                text.append("\n(");
                movesWritten = 1;
            }
            move(reply, side);
            replies(reply, side.opponent());
            text.append(forks ? ")" : "");
        }
    }

    /** A pass is written only to carry what is said of it. */
    private void move(MoveNode node, Color side) {
        Move move = node.move();
        if (!move.isPass()
                || !node.comment().isEmpty()
                || !FileTags.ofMove(Tag.Format.SGF, node.tags()).isEmpty()) {
            text.append(movesWritten++ % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(letter(side) + "[" + (move.isPass() ? "" : point.apply(move)) + "]");
            notes(node);
        }
    }

    private void notes(MoveNode node) {
        text.append(node.comment().isEmpty() ? "" : Property.write("C", node.comment()));
        tags(FileTags.ofMove(Tag.Format.SGF, node.tags()));
    }

    /** A name stands once before all its values. */
    private void tags(List<Tag> tags) {
        String last = "";
        for (Tag tag : tags) {
            text.append(
                    tag.equals(NEW_NODE)
                            ? ";"
                            : Property.write(tag.name().equals(last) ? "" : tag.name(), tag.value()));
            last = tag.name();
        }
    }

    private static String letter(Color color) {
        return color == Color.BLACK ? "B" : "W";
    }
}
