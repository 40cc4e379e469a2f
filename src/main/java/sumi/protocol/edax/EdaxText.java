package sumi.protocol.edax;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import sumi.board.Color;
import sumi.board.Move;
import sumi.search.Line;
import sumi.search.ScoreWindow;
import sumi.search.SearchResult;

/** Moves, times and the rows of a search, in Edax's columns. Scripts cut them out by position. */
final class EdaxText {
    static final String HEADER = " depth|score|       time   |  nodes (N)  |   N/s    | principal variation";
    static final String RULE = "------+-----+--------------+-------------+----------+---------------------";

    /** The columns that a row has before its line of play, as Edax counts them. */
    private static final int ROW_START = 52;

    private EdaxText() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one method.
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** Black's moves are in capitals. */
    static String move(Move move, Color side) {
        String name = move.isPass() ? "pa" : move.toString();
        return side == Color.BLACK ? name.toUpperCase(Locale.ROOT) : name;
    }

    /** {@code " 0:01.250"}, with hours in front if there are any. */
    static String time(Duration time) {
        String seconds = format("%02d.%03d", time.toSecondsPart(), time.toMillisPart());
        return time.toHours() == 0
                ? format("%2d:%s", time.toMinutes(), seconds)
                : format("%2d:%02d:%s", time.toHours(), time.toMinutesPart(), seconds);
    }

    static String row(Line line, SearchResult search, Color toMove, int width, ScoreWindow window) {
        long millis = search.elapsed().toMillis();
        long nodes = Math.max(1, search.nodes());
        return format(
                "%-7s%s%+03d %15s %13d %10s %s",
                line.confidence() < 100
                        ? format("%2d@%2d%%", line.depth(), line.confidence())
                        : format("%5d", line.depth()),
                boundMark(line.score(), window),
                Math.round(line.score()),
                time(search.elapsed()),
                nodes,
                millis == 0 ? "" : String.valueOf(1000 * nodes / millis),
                variation(line.pv(), toMove, width - ROW_START));
    }

    static String bookRow(Line line, Color toMove, int width) {
        return format("book    %+d", Math.round(line.score()))
                + " ".repeat(42)
                + variation(line.pv(), toMove, width - ROW_START - 2);
    }

    /** A score at an end of a narrowed window may be beyond it. */
    private static String boundMark(double score, ScoreWindow window) {
        if (Math.abs(score) >= ScoreWindow.WHOLE.upper()) {
            return " ";
        }
        return score == window.lower() ? "<" : score == window.upper() ? ">" : " ";
    }

    /** As many moves as fit, padded. Here it is White's that are in capitals. */
    private static String variation(List<Move> moves, Color toMove, int width) {
        int room = Math.max(1, (width - 1) / 3);
        StringJoiner text = new StringJoiner(" ");
        Color side = toMove;
        for (int ply = 0; ply < room; ply++) {
            side = side.opponent();
            text.add(ply < moves.size() ? move(moves.get(ply), side) : "  ");
        }
        return text.toString();
    }
}
