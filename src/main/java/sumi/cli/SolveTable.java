package sumi.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import sumi.board.Move;
import sumi.protocol.Numbers;
import sumi.search.Line;
import sumi.search.SolveMode;

/** The results of {@code solve} for a person: a row for each position as it comes, then the totals. */
final class SolveTable {
    private static final int MOVES_OF_A_LINE = 7;

    private final long startNanos = System.nanoTime();
    private long positions;
    private long checked;
    private long wrong;
    private long nodes;

    void printRow(PrintWriter out, CheckedSolution solution) {
        if (positions++ == 0) {
            row(out, "#", "empties", "move", "score", "file", "nodes", "seconds", "line");
        }
        String check = "";
        if (solution.problem().score().isPresent()) {
            boolean agrees = solution.disagreement().isEmpty();
            checked++;
            wrong += agrees ? 0 : 1;
            check = agrees ? "ok" : "WRONG";
        }
        nodes += solution.result().nodes();
        row(
                out,
                solution.number(),
                solution.problem().position().empties(),
                solution.pv().isEmpty() ? "-" : solution.pv().getFirst(),
                solution.describe(solution.score()),
                check,
                Numbers.grouped(solution.result().nodes()),
                Numbers.seconds(solution.result().elapsed()),
                solution.pv().isEmpty() ? "game over" : start(solution.pv()));
        if (solution.mode() == SolveMode.ALL_MOVES) {
            for (Line line : solution.result().lines().stream().skip(1).toList()) {
                row(out, "", "", line.move(), Numbers.score(line.score(), true), "", "", "", start(line.pv()));
            }
        }
    }

    /** Prints nothing if there were no rows. */
    void printTotals(PrintWriter out) {
        if (positions == 0) {
            return;
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        out.println(Figures.count(positions, "position") + ", " + Figures.speed(nodes, "nodes", elapsed)
                + (checked == 0 ? "" : "; " + (checked - wrong) + " of " + checked + " agree with the file"));
    }

    private static String start(List<Move> line) {
        return Move.spaced(line.stream().limit(MOVES_OF_A_LINE).toList());
    }

    private static void row(PrintWriter out, Object... cells) {
        out.println(String.format(Locale.ROOT, "%5s %7s  %-4s %5s %5s %15s %9s  %s", cells)
                .stripTrailing());
    }
}
