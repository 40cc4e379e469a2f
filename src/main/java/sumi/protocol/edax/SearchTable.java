package sumi.protocol.edax;

import java.util.List;
import sumi.board.Color;
import sumi.engine.Advice;
import sumi.protocol.LineWriter;
import sumi.search.Line;
import sumi.search.SearchResult;

/** The table of one search, with as much of it shown as the verbosity asks for. */
final class SearchTable {
    private final LineWriter writer;
    private final EdaxSettings settings;
    private final Color toMove;
    private final String rule;
    private final int width;
    private List<Line> lastShown = List.of();

    private SearchTable(LineWriter writer, EdaxSettings settings, Color toMove, String rule, int width) {
        this.writer = writer;
        this.settings = settings;
        this.toMove = toMove;
        this.rule = rule;
        this.width = width;
        if (settings.verbosity() > 0) {
            writer.send(EdaxText.HEADER + "\n" + rule);
        }
    }

    /** Starts the table of a move or a hint, whose rule Edax draws one dash longer. */
    static SearchTable open(LineWriter writer, EdaxSettings settings, Color toMove) {
        return new SearchTable(writer, settings, toMove, EdaxText.RULE + "-", settings.width());
    }

    static SearchTable openForProblem(LineWriter writer, EdaxSettings settings, Color toMove, int width) {
        return new SearchTable(writer, settings, toMove, EdaxText.RULE, width);
    }

    void showProgress(SearchResult soFar) {
        if (settings.verbosity() >= 2 && soFar.lines().getFirst().depth() >= settings.noise()) {
            show(Advice.searched(soFar));
        }
    }

    /** A row for each move, unless the last report of progress was the same. */
    void show(Advice advice) {
        if (advice.result().lines().equals(lastShown)) {
            return;
        }
        lastShown = advice.result().lines();
        for (Line line : lastShown) {
            writer.send(
                    advice.isFromBook(line)
                            ? EdaxText.bookRow(line, toMove, width)
                            : EdaxText.row(
                                    line,
                                    advice.result(),
                                    toMove,
                                    width,
                                    settings.search().window()));
        }
    }

    void close() {
        if (settings.verbosity() > 0) {
            writer.send(rule);
        }
    }
}
