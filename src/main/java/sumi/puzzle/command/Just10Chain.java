package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.just10.FallingGame;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "chain",
        description = {
            "Play out the falling game: rectangles that add up to 10 go, and the rest falls.",
            "The field is up to 6 wide and 12 high. An empty cell is a dot."
        })
final class Just10Chain implements StandaloneCommand {
    private static final int ORANGE = 214;

    @Mixin
    private GridArgument input;

    @Override
    public Reply run(CommandContext context) {
        return new FallingGameReply(FallingGame.play(input.read(FallingGame.FORMAT, context)));
    }

    private record FallingGameReply(FallingGame game) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("chains", game.steps().size()).put("score", game.score());
            json.putObjects("steps", game.steps(), (step, item) -> {
                item.put("score", step.score());
                item.putArray(
                        "rectangles", array -> step.rectangles().forEach(it -> Just10Find.addRectangle(array, it)));
            });
            json.put("field", game.field().toText(FallingGame::symbol));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            List<Panel> panels = new ArrayList<>();
            for (FallingGame.Step step : game.steps()) {
                panels.add(panel((panels.size() + 1) + ": +" + step.score(), step.before(), step::clears, style));
            }
            panels.add(panel("End", game.field(), (_, _) -> false, style));
            Panel.draw(panels, out, style);
            String summary = game.steps().size() + "-chain: " + Numbers.counted(game.score(), "point") + ".";
            out.println(style.bold(game.steps().isEmpty() ? "Nothing adds up to 10." : summary));
        }

        private static Panel panel(String title, Grid field, BiPredicate<Integer, Integer> marked, Style style) {
            Grid lengths = Grid.of(field.rows(), field.columns(), (row, column) -> {
                return FallingGame.symbol(field.at(row, column)).length();
            });
            int width = 1 + (int) lengths.max();
            return Panel.ofGrid(title, field.rows(), field.columns(), width, style, (row, column) -> {
                String symbol = FallingGame.symbol(field.at(row, column));
                return marked.test(row, column)
                        ? style.paint(Panel.padded(style.color() ? symbol : "*" + symbol, width), Panel.INK, ORANGE)
                        : Panel.padded(symbol, width);
            });
        }
    }
}
