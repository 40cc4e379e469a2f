package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Chain;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Planner;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

@Command(name = "best", description = "Find the highest-scoring chain that the next pairs can fire on a field.")
final class PuyoBest implements StandaloneCommand {
    @Mixin
    private GridArgument input;

    @Parameters(index = "1..*", paramLabel = "PAIR", description = "One to four pairs in order, such as RG.")
    private List<String> pairs = new ArrayList<>();

    @Override
    public Reply run(CommandContext context) {
        List<String> words = Stream.concat(input.takeSpareArgument().stream(), pairs.stream())
                .toList();
        Grid grid = input.read(Field.FORMAT, context);
        Planner.Plan plan =
                Planner.best(Field.of(grid), words.stream().map(Pair::parse).toList(), context.stopped());
        Chain chain = plan.chain();
        Field fired = chain.steps().isEmpty()
                ? chain.field()
                : chain.steps().getFirst().before();
        return new Result(plan.placements(), new PuyoChain.Result(chain, Math.max(grid.rows(), fired.height())));
    }

    private record Result(List<Placement> placements, PuyoChain.Result outcome) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.putObjects("placements", placements, (placement, item) -> {
                item.put("pair", placement.pair().toString())
                        .put("column", placement.column())
                        .put("rotation", placement.rotation().toString());
            });
            outcome.writeJson(json);
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            if (placements.isEmpty()) {
                boolean over = outcome.chain().field().isGameOver();
                out.println(over ? "The game is over: row 12 of the third column is taken." : "No placement pops.");
                return;
            }
            for (int i = 0; i < placements.size(); i++) {
                out.println((i + 1) + ". " + describe(placements.get(i), style));
            }
            out.println();
            outcome.draw(out, style);
        }

        private static String describe(Placement placement, Style style) {
            String where = switch (placement.rotation()) {
                case UP -> " above it";
                case DOWN -> " below it";
                case LEFT, RIGHT -> " in column " + placement.childColumn();
            };
            return PuyoDrawing.name(placement.pair().axis(), style) + " in column " + placement.column() + ", "
                    + PuyoDrawing.name(placement.pair().child(), style) + where;
        }
    }
}
