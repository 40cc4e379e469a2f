package sumi.lab.train;

import java.io.PrintWriter;
import java.time.Duration;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * How a round went.
 *
 * @param samples the positions in the games that it played
 */
record RoundReport(int round, long samples, ErrorCurve curve, Duration elapsed) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        curve.points().getLast().writeErrors(json.put("round", round).put("samples", samples));
        json.putSeconds("seconds", elapsed).putObjects("curve", curve.points(), ErrorCurve.Point::writeJson);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println("round " + round + ": " + Numbers.grouped(samples) + " new samples"
                + curve.points().getLast().errorsInWords() + ", " + elapsed.toSeconds() + " s");
        curve.plot(out, style);
    }
}
