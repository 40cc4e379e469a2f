package sumi.lab.train;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.OptionalDouble;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * How a round went.
 *
 * @param fitError the mean absolute error in discs while fitting
 * @param validationError the same for the new weights, as rounded, on this round's games, which they have not seen
 */
public record RoundReport(
        int round, long samples, OptionalDouble fitError, OptionalDouble validationError, Duration elapsed)
        implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("round", round).put("samples", samples);
        fitError.ifPresent(error -> json.putDecimal("fitError", error, 3));
        validationError.ifPresent(error -> json.putDecimal("validationError", error, 3));
        json.putSeconds("seconds", elapsed);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.print("round " + round + ": " + Numbers.grouped(samples) + " new samples");
        fitError.ifPresent(error -> out.print(", error " + Numbers.decimal(error, 3) + " in fitting"));
        validationError.ifPresent(error -> out.print(", " + Numbers.decimal(error, 3) + " on new games"));
        out.println(", " + elapsed.toSeconds() + " s");
    }
}
