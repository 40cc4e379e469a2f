package sumi.protocol.gtp;

import java.util.Locale;
import java.util.StringJoiner;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.reply.Diagram;

/** The answers from which GoGui draws a game whose rules it does not know. */
final class GoGui {
    static final String ANALYZE_COMMANDS = """
            plist/Legal moves/gogui-rules_legal_moves
            string/Result/gogui-rules_final_result
            string/Hint/hint 3""";

    private GoGui() {}

    /** Row 8 comes first, as on a Go board. */
    static String board(Position position) {
        StringJoiner rows = new StringJoiner("\n");
        for (int row = 7; row >= 0; row--) {
            StringBuilder cells = new StringBuilder();
            for (int column = 0; column < 8; column++) {
                cells.append(
                        position.discAt(row * 8 + column).map(Color::symbol).orElse('.'));
            }
            rows.add(cells);
        }
        return rows.toString();
    }

    /** GoGui looks for {@code F5} and {@code pass}, in just that case. */
    static String legalMoves(Position position) {
        return position.mustPass() ? "pass" : Move.spaced(position.legalMoves()).toUpperCase(Locale.ROOT);
    }

    static String sideToMove(Position position) {
        return position.toMove().name().toLowerCase(Locale.ROOT);
    }

    static String finalResult(Position position) {
        return position.isOver() ? Diagram.status(position) : "The game is not over.";
    }
}
