package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Position;
import sumi.book.OpeningNames;
import sumi.engine.Advice;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Line;
import sumi.search.SearchResult;

/**
 * The best moves, best first.
 *
 * @param game the positions up to the one in question, to name openings by; none for no names
 */
public record Hints(Advice advice, List<Position> game) implements Reply {
    private static final Table TABLE =
            new Table(Table.left("move", 4), Table.right("score", 7), Table.left("depth", 5), Table.left("line", 0));

    public Hints(SearchResult result) {
        this(Advice.searched(result), List.of());
    }

    public SearchResult result() {
        return advice.result();
    }

    /** The name of the opening that the game has followed. */
    private Optional<String> opening() {
        return OpeningNames.latest(game);
    }

    /** Shows a search as it deepens. */
    public static Consumer<SearchResult> progressTo(Reporter reporter) {
        return soFar -> reporter.showProgress(new Hints(soFar));
    }

    @Override
    public void writeJson(JsonLine json) {
        SearchResult result = result();
        json.putObjects(
                        "moves",
                        result.lines(),
                        (line, move) -> move.put("move", line.move().toString())
                                .putScore("score", line.score(), line.exact())
                                .put("depth", line.depth())
                                .put("exact", line.exact())
                                .putStrings("pv", line.pv())
                                .put("book", advice.isFromBook(line))
                                .put("opening", opening(line).orElse(null)))
                .put("opening", opening().orElse(null))
                .put("nodes", result.nodes())
                .putSeconds("seconds", result.elapsed());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        SearchResult result = result();
        if (result.lines().isEmpty()) {
            out.println("The game is over: " + Numbers.score(result.score(), true) + " for the side to move.");
            return;
        }
        opening().ifPresent(name -> out.println("Opening: " + name));
        out.println(style.faint(TABLE.heading()));
        for (int rank = 0; rank < result.lines().size(); rank++) {
            for (String row : rows(result.lines().get(rank), style.width())) {
                out.println(rank == 0 ? style.bold(row) : row);
            }
        }
        String side =
                game.isEmpty() ? "the side to move" : game.getLast().toMove().toString();
        String work = Numbers.grouped(result.nodes()) + " nodes in " + Numbers.seconds(result.elapsed()) + " s";
        Style.wrap("Scores for " + side + "; " + work, style.width() - 1)
                .forEach(line -> out.println(style.faint(line)));
    }

    /** {@code 12}, or {@code 22@95%} when cuts were made at that confidence. */
    public static String depth(Line line) {
        return line.depth() + (line.confidence() < 100 ? "@" + line.confidence() + "%" : "");
    }

    private Optional<String> opening(Line line) {
        return game.isEmpty()
                ? Optional.empty()
                : OpeningNames.of(game.getLast().play(line.move()));
    }

    private List<String> rows(Line line, int width) {
        String score = Numbers.score(line.score(), line.exact());
        String source = advice.isFromBook(line) ? "book" : line.exact() ? "exact" : depth(line);
        int room = TABLE.roomInLastColumn(width);
        List<String> moves = line.exact()
                ? LineText.whole(line.pv(), room)
                : List.of(LineText.fitted(line.pv(), opening(line), room));
        return TABLE.rows(moves, line.move(), score, source);
    }
}
