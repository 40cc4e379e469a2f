package sumi.game;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sumi.board.Symmetry;

/**
 * The moves of a line that cannot be played until an earlier one is put right. They wait in the comment on its last
 * position, so every view shows them, and a file keeps them.
 */
public final class WaitingMoves {
    private static final String LABEL = "Waiting moves:";
    private static final Pattern LINE = Pattern.compile("(?m)^" + LABEL + "((?: [a-h?][1-8?])++)$\n?");

    private WaitingMoves() {}

    public static List<WrittenMove> at(GameCursor place) {
        return in(place.comment());
    }

    /** The same place, with these moves waiting there and no others. */
    public static GameCursor put(GameCursor place, List<WrittenMove> moves) {
        return place.withComment(with(place.comment(), moves));
    }

    /** Where the cursor's line ends, which is at the cursor if moves wait there. */
    static GameCursor endOfLine(GameCursor cursor) {
        return at(cursor).isEmpty() ? cursor.goTo(Integer.MAX_VALUE) : cursor;
    }

    static String turned(String comment, Symmetry symmetry) {
        List<WrittenMove> moves = in(comment);
        return moves.isEmpty()
                ? comment
                : with(
                        comment,
                        moves.stream().map(move -> move.turned(symmetry)).toList());
    }

    private static List<WrittenMove> in(String comment) {
        Matcher line = LINE.matcher(comment);
        return line.find()
                ? Stream.of(line.group(1).strip().split(" ", 0))
                        .map(WrittenMove::parse)
                        .toList()
                : List.of();
    }

    private static String with(String comment, List<WrittenMove> moves) {
        String rest = LINE.matcher(comment).replaceAll("").strip();
        String line = moves.stream().map(WrittenMove::toString).collect(joining(" ", LABEL + " ", ""));
        return moves.isEmpty() ? rest : (rest + "\n" + line).strip();
    }
}
