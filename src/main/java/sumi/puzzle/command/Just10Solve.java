package sumi.puzzle.command;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.just10.FruitBox;
import sumi.puzzle.just10.Rectangle;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "solve",
        description = {
            "Clear as many cells of a Fruit Box board as possible.",
            "Cells are 1 to 9, with 0 or . for a cleared one. Up to 64 by 64."
        })
final class Just10Solve implements StandaloneCommand {
    private static final int[] MOVE_COLORS = {217, 222, 157, 153, 183, 229, 159};

    @Mixin
    private GridArgument input;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to search (default: 1).")
    private Duration time = Duration.ofSeconds(1);

    @Override
    public Reply run(CommandContext context) {
        Grid board = input.read(FruitBox.FORMAT, context);
        FruitBox.Solution solution = FruitBox.solve(board, time, context.threads(), context.seed(), context.stopped());
        return new Result(board, solution.moves(), solution.cleared());
    }

    private record Result(Grid board, List<Rectangle> moves, int cleared) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("cleared", cleared);
            json.putArray("moves", array -> moves.forEach(move -> Just10Find.addRectangle(array, move)));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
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
            out.println(style.bold("Cleared " + Numbers.counted(cleared, "cell") + " in "
                    + Numbers.counted(moves.size(), "move") + "."));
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
