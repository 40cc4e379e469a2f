package sumi.lab.train;

import java.io.PrintWriter;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** How a fit's error fell with the samples that it had seen. The first point is from before the fit. */
record ErrorCurve(List<Point> points) {
    private static final int PLOT_WIDTH = 40;
    private static final Table TABLE = new Table(
            Table.right("samples", 15), Table.right("fitting", 7), Table.right("held out", 8), Table.left("", 0));

    /**
     * Errors are mean absolute ones, in discs.
     *
     * @param fitError on the samples since the point before
     * @param validationError of the rounded weights, on the held-out games
     */
    record Point(long samples, OptionalDouble fitError, OptionalDouble validationError) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            writeErrors(json.put("samples", samples));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println(Numbers.grouped(samples) + " samples fitted" + errorsInWords());
        }

        void writeErrors(JsonLine json) {
            fitError.ifPresent(error -> json.putDecimal("fitError", error, 3));
            validationError.ifPresent(error -> json.putDecimal("validationError", error, 3));
        }

        String errorsInWords() {
            return (fitError.isEmpty() ? "" : ", error " + text(fitError) + " in fitting")
                    + (validationError.isEmpty() ? "" : ", " + text(validationError) + " on held-out games");
        }
    }

    /** A row for each point. Its mark stands between the least held-out error, on the left, and the greatest. */
    void plot(PrintWriter out, Style style) {
        DoubleSummaryStatistics range = points.stream()
                .flatMapToDouble(point -> point.validationError().stream())
                .summaryStatistics();
        if (range.getMax() <= range.getMin()) {
            return;
        }
        out.println(TABLE.heading());
        for (Point point : points) {
            double share = (point.validationError().orElseThrow() - range.getMin()) / (range.getMax() - range.getMin());
            String mark = style.glyph("·", ".").repeat((int) Math.round(share * PLOT_WIDTH)) + style.glyph("●", "*");
            out.println(TABLE.row(
                    Numbers.grouped(point.samples()), text(point.fitError()), text(point.validationError()), mark));
        }
    }

    private static String text(OptionalDouble error) {
        return error.isPresent() ? Numbers.decimal(error.getAsDouble(), 3) : "";
    }
}
