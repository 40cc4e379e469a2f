package sumi.lab.train;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import sumi.eval.SearchError;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** How far, in discs, a search of depth 4 strays from one of depth 8, at one stage of the game. */
public record DeviationReport(int empties, double deviation) implements Reply {
    public static List<DeviationReport> allOf(SearchError error) {
        return IntStream.of(16, 24, 32, 40, 48)
                .mapToObj(empties -> new DeviationReport(empties, error.deviation(empties, 8, 4)))
                .toList();
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("empties", empties).putDecimal("deviation", deviation, 2);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(
                "at " + empties + " empties, depth 4 strays " + Numbers.decimal(deviation, 2) + " discs from depth 8");
    }
}
