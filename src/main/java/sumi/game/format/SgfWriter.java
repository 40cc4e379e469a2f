package sumi.game.format;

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
import sumi.game.format.syntax.FileNumbers;

/** Writes the Smart Game Format as Quarry does: the start is set up disc by disc, and passes are left out. */
final class SgfWriter {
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
        writer.comment(tree.root());
        writer.replies(tree.root(), tree.recorded().start().toMove());
        return writer.text.append(')').toString();
    }

    /** The column and the row as letters: f5 is {@code fe}. */
    static String letters(Move move) {
        return Character.toString('a' + move.column()) + Character.toString('a' + move.row());
    }

    private void head(Game game) {
        GameInfo info = game.info();
        Clock clock = info.blackClock();
        text.append("(;GM[2]FF[4]CA[UTF-8]SZ[8]")
                .append(Property.write("EV", info.event()))
                .append(Property.write("DT", info.date()))
                .append(Property.write("PB", info.black()))
                .append(Property.write("PW", info.white()))
                .append(Property.write("TM", clock == null ? "" : FileNumbers.seconds(clock.time())))
                .append(Property.write("RE", game.result().map(Result::toString).orElse("")))
                .append(Property.write("ON", ImposedMoves.label(game)))
                .append('\n');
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

    /** A pass is written only to carry its comment. */
    private void move(MoveNode node, Color side) {
        Move move = node.move();
        if (!move.isPass() || !node.comment().isEmpty()) {
            text.append(movesWritten++ % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(letter(side) + "[" + (move.isPass() ? "" : point.apply(move)) + "]");
            comment(node);
        }
    }

    /** One more escape, so that no comment looks like the start of the next game. */
    private void comment(MoveNode node) {
        text.append(Property.write("C", node.comment()).replace("(;", "(\\;"));
    }

    private static String letter(Color color) {
        return color == Color.BLACK ? "B" : "W";
    }
}
