package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.link.LinkWriter;
import sumi.puzzle.puyo.nazo.NazoPuzzle;
import sumi.puzzle.puyo.nazo.NazoSolutions;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * The solutions of a puzzle.
 *
 * @param shown the solution to draw move by move, from 1
 * @param listedForAPerson how many solutions a drawing lists
 */
record NazoReply(NazoPuzzle puzzle, NazoSolutions solutions, LinkWriter links, int shown, int listedForAPerson)
        implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        List<List<Placement>> listed = solutions.listed();
        json.put("goal", puzzle.goal().toString())
                .put("count", solutions.count())
                .put("complete", solutions.complete())
                .put("unique", solutions.isUnique())
                .put("truncated", listed.size() < solutions.count());
        json.putArray(
                "solutions",
                all -> listed.forEach(solution -> all.addArray(moves -> PuyoBest.addPlacements(moves, solution))));
        Iterable<String> texts = () -> listed.stream().map(links::write).iterator();
        json.putStrings("links", texts);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        String pairs = puzzle.pairs().stream().map(Pair::toString).collect(Collectors.joining(" "));
        out.println(style.bold(puzzle.goal().describe() + ".") + " Pairs: " + pairs);
        List<List<Placement>> listed = solutions.listed();
        if (!listed.isEmpty()) {
            int number = Math.min(shown, listed.size());
            out.println();
            out.println(solutions.count() == 1 ? "The solution:" : "Solution " + number + ":");
            PuyoDrawing.drawMoves(puzzle.field(), listed.get(number - 1), out, style);
        }
        int count = Math.min(listed.size(), listedForAPerson);
        for (int i = 0; i < count; i++) {
            if (solutions.count() > 1) {
                out.println("Solution " + (i + 1) + ": " + brief(listed.get(i)));
            }
            out.println(links.write(listed.get(i)));
        }
        if (solutions.count() > count) {
            out.println(
                    style.faint("and " + Numbers.grouped(solutions.count() - count) + " more; see --limit and --show"));
        }
        out.println(style.bold(summary()));
    }

    private String summary() {
        long count = solutions.count();
        if (!solutions.complete()) {
            return "Incomplete: " + Numbers.counted(count, "solution") + " so far"
                    + (count > 1 ? ", so not unique." : ".");
        }
        if (count == 0) {
            return puzzle.field().isGameOver() ? "No solution: row 12 of the third column is taken." : "No solution.";
        }
        return count == 1 ? "The solution is unique." : Numbers.counted(count, "solution") + ".";
    }

    private static String brief(List<Placement> solution) {
        return solution.stream()
                .map(move -> move.pair() + " " + move.column() + " " + move.rotation())
                .collect(Collectors.joining(", "));
    }
}
