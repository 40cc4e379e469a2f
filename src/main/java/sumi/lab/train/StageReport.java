package sumi.lab.train;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import sumi.eval.Network;
import sumi.eval.SearchError;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** What one of the finishing steps found at one stage of the game. */
public record StageReport(Finding finding, int empties, double value) implements Reply {
    public enum Finding {
        SCALE("scores are multiplied by %s"),
        TEMPO("the mover's score changes by %s discs"),
        DEVIATION("depth 4 strays %s discs from depth 8");

        private final String words;

        Finding(String words) {
            this.words = words;
        }
    }

    /** One for a number of empties in each of the network's stages. */
    static List<StageReport> allOf(Finding finding, List<Double> byStage) {
        return IntStream.of(6, 12, 18, 24, 30, 36, 42, 48)
                .mapToObj(empties -> new StageReport(finding, empties, byStage.get(Network.stage(empties))))
                .toList();
    }

    public static List<StageReport> allOf(SearchError error) {
        return IntStream.of(16, 24, 32, 40, 48)
                .mapToObj(empties -> new StageReport(Finding.DEVIATION, empties, error.deviation(empties, 8, 4)))
                .toList();
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("empties", empties).putDecimal(finding.name().toLowerCase(Locale.ROOT), value, 2);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println("at " + empties + " empties, " + finding.words.formatted(Numbers.decimal(value, 2)));
    }
}
