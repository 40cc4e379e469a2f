package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.io.BadInputException;
import sumi.puzzle.just10.Coverage;
import sumi.puzzle.just10.Finder;
import sumi.puzzle.just10.FinderMethod;
import sumi.puzzle.just10.Rectangle;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "find",
        description = {
            "Find every rectangle that adds up to the target, and how many cover each cell.",
            "A cell is a digit, or a number in a row with commas; . is 0. Up to 4,000 by 4,000."
        })
final class Just10Find implements StandaloneCommand {
    static final String RECTANGLE_LEGEND = "[top, left, bottom, right]";

    private static final long LISTED_FOR_A_PERSON = 20;

    @Mixin
    private GridArgument input;

    @Option(names = "--target", paramLabel = "N", description = "The sum to find (default: 10).")
    private long target = 10;

    @Option(names = "--method", paramLabel = "M", description = "naive, prefix, two-pointer, imos or auto (default).")
    private FinderMethod method = FinderMethod.AUTO;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "List only the first N rectangles (default: all in JSON, else 20).")
    private @Nullable Long limit;

    @Override
    public Reply run(CommandContext context) {
        if (limit != null && limit < 0) {
            throw new BadInputException("--limit must be 0 or more, not " + limit);
        }
        Finder finder = new Finder(input.read(Finder.FORMAT, context), target, method);
        return new RectanglesReply(finder, finder.coverage(context.stopped()), limit, context.stopped());
    }

    static void addRectangle(JsonLine array, Rectangle rectangle) {
        array.addNumbers(rectangle.top(), rectangle.left(), rectangle.bottom(), rectangle.right());
    }

    /** The rectangles may be too many to hold, so a second scan finds them while they are written. */
    private record RectanglesReply(
            Finder finder, Coverage coverage, @Nullable Long limit, BooleanSupplier stopped) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("count", coverage.count());
            json.putArray("coverage", array -> {
                for (int row = 0; row < coverage.rows(); row++) {
                    array.addNumbers(coverage.row(row));
                }
            });
            long[] listed = new long[1];
            json.putArray("rectangles", array -> listed[0] = list(Long.MAX_VALUE, it -> addRectangle(array, it)));
            json.put("truncated", listed[0] < coverage.count());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            HeatMap.draw(finder.grid(), coverage, out, style);
            if (coverage.count() > 0 && (limit == null || limit > 0)) {
                drawList(out, style);
            }
            out.println(
                    style.bold(Numbers.counted(coverage.count(), "rectangle") + " with sum " + finder.target() + "."));
        }

        private void drawList(PrintWriter out, Style style) {
            out.println(style.faint(RECTANGLE_LEGEND));
            long unlisted = coverage.count() - list(LISTED_FOR_A_PERSON, out::println);
            if (unlisted > 0) {
                out.println(style.faint("and " + Numbers.grouped(unlisted) + " more; see --limit"));
            }
        }

        private long list(long defaultLimit, Consumer<Rectangle> action) {
            // With the count as a limit too, the scan ends at the last rectangle.
            return finder.list(
                    Math.min(Objects.requireNonNullElse(limit, defaultLimit), coverage.count()), stopped, action);
        }
    }
}
