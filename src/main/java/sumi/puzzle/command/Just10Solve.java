package sumi.puzzle.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.command.core.ForceOption;
import sumi.command.core.StandaloneCommand;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.UserFolders;
import sumi.puzzle.command.GridArgument.Parsers;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.just10.FruitBoardFile;
import sumi.puzzle.just10.FruitBoardText;
import sumi.puzzle.just10.FruitBox;
import sumi.puzzle.just10.FruitPage;
import sumi.puzzle.just10.Rectangle;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;

@Command(
        name = "solve",
        description = {
            "Clear as many cells of a Fruit Box board as possible.",
            "Cells are 1 to 9, with 0 or . for a cleared one. Up to 64 by 64.",
            "Spaces may part the rows, a board of the game may be 170 digits in a row, and a file may hold many boards."
        })
final class Just10Solve implements StandaloneCommand {
    private static final int[] MOVE_COLORS = {217, 222, 157, 153, 183, 229, 159};
    private static final Parsers<Grid> BOARDS = new Parsers<>(FruitBoardText::parse, FruitBoardFile::split);

    @Mixin
    private GridArgument input;

    @Parameters(index = "1..*", paramLabel = "ROW", hidden = true)
    private List<String> moreRows = new ArrayList<>();

    @Option(names = "--seconds", paramLabel = "S", description = "How long to search each board (default: 1).")
    private Duration time = Duration.ofSeconds(1);

    @Option(names = "--steps", description = "Draw the board before each move.")
    private boolean steps;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page that steps through the moves.")
    private @Nullable String html;

    @Mixin
    private ForceOption force;

    @Override
    public Reply run(CommandContext context) {
        input.append(moreRows);
        Path pagePath = html == null ? null : writablePath(html, context.reporter());
        FruitPage page = new FruitPage();
        return input.forEach(BOARDS, context, (board, number) -> {
            FruitBox.Clearance solution =
                    FruitBox.solve(board, time, context.threads(), context.seed(), context.stopped());
            if (pagePath != null) {
                // After every board, so that a run that is cut short leaves what it has solved.
                page.add(number, board, solution.moves());
                AtomicFile.writeString(pagePath, page.toHtml());
            }
            return new FruitBoxReply(board, solution.moves(), solution.cleared(), steps);
        });
    }

    private Path writablePath(String name, Reporter reporter) {
        Path path = UserFolders.typedPath(name);
        if (input.isReadFrom(path)) {
            throw new BadInputException("--html would overwrite " + name + ", which holds the boards");
        }
        AtomicFile.requireWritable(path);
        force.overwrite(reporter).confirmUnlessOfKind(path, "a Fruit Box page", FruitPage.TITLE);
        return path;
    }

    private record FruitBoxReply(Grid board, List<Rectangle> moves, int cleared, boolean stepByStep) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("cleared", cleared);
            json.putArray("moves", array -> moves.forEach(move -> Just10Find.addRectangle(array, move)));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            if (stepByStep) {
                FruitSteps.draw(board, moves, out, style);
            } else {
                drawOverview(out, style);
            }
            out.println(style.bold("Cleared " + Numbers.counted(cleared, "cell") + " in "
                    + Numbers.counted(moves.size(), "move") + "."));
        }

        private void drawOverview(PrintWriter out, Style style) {
            int width = 1 + String.valueOf(moves.size()).length();
            Panel order = Panel.ofGrid(
                    "The move that clears each cell",
                    board.rows(),
                    board.columns(),
                    width,
                    style,
                    (row, column) -> orderCell(row, column, width, style));
            Panel left = Panel.ofGrid(
                    "Left over",
                    board.rows(),
                    board.columns(),
                    width,
                    style,
                    (row, column) -> Panel.padded(isLeft(row, column) ? board.at(row, column) : ".", width));
            Panel.draw(List.of(order, left), out, style);
            if (!moves.isEmpty()) {
                out.println(style.faint("Moves, as " + Just10Find.RECTANGLE_LEGEND));
            }
            Panel.draw(moveLists(width, style), out, style);
        }

        private String orderCell(int row, int column, int width, Style style) {
            int move = numberOfMoveAt(row, column);
            return move == 0
                    ? Panel.padded(".", width)
                    : style.paint(Panel.padded(move, width), Panel.INK, MOVE_COLORS[move % MOVE_COLORS.length]);
        }

        private boolean isLeft(int row, int column) {
            return board.at(row, column) != 0 && numberOfMoveAt(row, column) == 0;
        }

        /** From 1; 0 when no move clears the cell. */
        private int numberOfMoveAt(int row, int column) {
            return IntStream.rangeClosed(1, moves.size())
                    .filter(number ->
                            board.at(row, column) != 0 && moves.get(number - 1).contains(row, column))
                    .findFirst()
                    .orElse(0);
        }

        /** The numbered moves, in as many columns as fit. */
        private List<Panel> moveLists(int numberWidth, Style style) {
            int columns = Math.max(1, style.width() / "1000. [10, 10, 10, 10]   ".length());
            int height = Math.ceilDiv(moves.size(), columns);
            List<Panel> panels = new ArrayList<>();
            for (int first = 0; first < moves.size(); first += height) {
                panels.add(new Panel(IntStream.range(first, Math.min(first + height, moves.size()))
                        .mapToObj(i -> Panel.padded((i + 1) + ".", numberWidth) + " " + moves.get(i))
                        .toList()));
            }
            return panels;
        }
    }
}
