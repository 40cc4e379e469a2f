package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.puyo.Chain;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Planner;
import sumi.puzzle.puyo.link.LinkWriter;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "best",
        description = {"Find the highest-scoring chain that the next pairs can fire on a field.", PuyoInput.LINK_HELP})
final class PuyoBest implements StandaloneCommand {
    @Mixin
    private GridArgument input;

    @Parameters(index = "1..*", paramLabel = "PAIR", description = "One to four pairs in order, such as RG.")
    private List<String> pairs = new ArrayList<>();

    @Option(names = "--link", description = "Also print the placements as a simulator's link.")
    private boolean withLink;

    @Override
    public Reply run(CommandContext context) {
        List<String> words = input.withSpareArgument(pairs);
        return input.forEach(PuyoInput.FIELD, context, (given, _) -> plan(given, given.pairs(words), context));
    }

    static void addPlacements(JsonLine array, List<Placement> placements) {
        for (Placement placement : placements) {
            array.addObject(item -> item.put("pair", placement.pair().toString())
                    .put("column", placement.column())
                    .put("rotation", placement.rotation().toString()));
        }
    }

    private Reply plan(PuyoInput given, List<Pair> queue, CommandContext context) {
        Field field = Field.of(given.grid());
        Planner.Plan plan = Planner.best(field, queue, context.stopped());
        Chain chain = plan.chain();
        Field fired = chain.steps().isEmpty()
                ? chain.field()
                : chain.steps().getFirst().before();
        LinkWriter links = new LinkWriter(given.siteForMoves(), field.toGrid(Field.HEIGHT), queue, null);
        return new BestReply(
                plan.placements(),
                new PuyoChain.ChainReply(chain, Math.max(given.grid().rows(), fired.height())),
                withLink ? links.write(plan.placements()) : null);
    }

    private record BestReply(
            List<Placement> placements,
            PuyoChain.ChainReply outcome,
            @Nullable String link) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.putArray("placements", array -> addPlacements(array, placements));
            outcome.writeJson(json);
            if (link != null) {
                json.put("link", link);
            }
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            if (placements.isEmpty()) {
                boolean over = outcome.chain().field().isGameOver();
                out.println(over ? "The game is over: row 12 of the third column is taken." : "No placement pops.");
                return;
            }
            PuyoDrawing.listMoves(placements, out, style);
            outcome.draw(out, style);
            if (link != null) {
                out.println(link);
            }
        }
    }
}
