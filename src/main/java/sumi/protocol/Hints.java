package sumi.protocol;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.Locale;
import sumi.board.Move;
import sumi.search.Line;
import sumi.search.SearchResult;

/** The best moves, best first. */
public record Hints(SearchResult result) implements Reply {
    private static final String COLUMNS = "%-4s %7s  %-6s ";

    @Override
    public void writeJson(JsonLine json) {
        json.putObjects(
                        "moves",
                        result.lines(),
                        (line, move) -> move.put("move", line.move().toString())
                                .putScore("score", line.score(), line.exact())
                                .put("depth", line.depth())
                                .put("exact", line.exact())
                                .putStrings("pv", line.pv()))
                .put("nodes", result.nodes())
                .putSeconds("seconds", result.elapsed());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (result.lines().isEmpty()) {
            out.println("The game is over: " + Numbers.score(result.score(), true) + " for the side to move.");
            return;
        }
        out.println(style.faint(String.format(Locale.ROOT, COLUMNS, "move", "score", "depth") + "line"));
        for (int rank = 0; rank < result.lines().size(); rank++) {
            String row = row(result.lines().get(rank), style.width());
            out.println(rank == 0 ? style.bold(row) : row);
        }
        out.println(
                style.faint(Numbers.grouped(result.nodes()) + " nodes in " + Numbers.seconds(result.elapsed()) + " s"));
    }

    /** {@code 12}, or {@code 22@95%} when cuts were made at that confidence. */
    static String depth(Line line) {
        return line.depth() + (line.confidence() < 100 ? "@" + line.confidence() + "%" : "");
    }

    private static String row(Line line, int width) {
        String score = Numbers.score(line.score(), line.exact());
        String head = String.format(Locale.ROOT, COLUMNS, line.move(), score, line.exact() ? "exact" : depth(line));
        String moves = line.pv().stream().map(Move::toString).collect(joining(" "));
        return head + Style.wrap(moves, width - head.length() - 1).getFirst();
    }
}
