package sumi.command.reply;

import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.render.Style;

/** A line of play as the last cell of a table's row. */
public final class LineText {
    private LineText() {}

    /** All the moves, in as many rows as they need. */
    public static List<String> whole(List<Move> line, int room) {
        return Style.wrap(Move.spaced(line), room);
    }

    /** As many of the moves as fit into {@code room}, and then the opening's name if that fits too. */
    public static String fitted(List<Move> line, Optional<String> opening, int room) {
        String name = opening.map(text -> " (" + text + ")")
                .filter(text -> (line.getFirst() + text).length() <= room)
                .orElse("");
        return Style.wrap(Move.spaced(line), room - name.length()).getFirst() + name;
    }
}
