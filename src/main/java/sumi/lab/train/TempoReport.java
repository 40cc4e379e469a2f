package sumi.lab.train;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import sumi.eval.Network;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** The discs that were added to the mover's score at one stage of the game. */
public record TempoReport(int empties, double tempo) implements Reply {
    /** One for a number of empties in each stage. */
    static List<TempoReport> allOf(List<Double> byStage) {
        return IntStream.of(6, 12, 18, 24, 30, 36, 42, 48)
                .mapToObj(empties -> new TempoReport(empties, byStage.get(Network.stage(empties))))
                .toList();
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("empties", empties).putDecimal("tempo", tempo, 2);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println("at " + empties + " empties, the mover's score changes by " + Numbers.decimal(tempo, 2) + " discs");
    }
}
