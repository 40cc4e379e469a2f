package sumi.puzzle.command;

import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.puyo.Chain;
import sumi.puzzle.puyo.Field;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "chain",
        description = {
            "Play out a field's chain by the Tsu rules.",
            "The field is 6 wide and up to 13 high. Cells are R G B Y P, O for garbage and . for empty.",
            PuyoInput.LINK_HELP
        })
final class PuyoChain implements StandaloneCommand {
    @Mixin
    private GridArgument input;

    @Override
    public Reply run(CommandContext context) {
        return input.forEach(PuyoInput.FIELD, context, (given, _) -> {
            return new ChainReply(
                    Chain.fire(Field.of(given.grid())), given.grid().rows());
        });
    }

    /** A chain, shown in the lowest rows of the field. */
    record ChainReply(Chain chain, int rows) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("chains", chain.length())
                    .put("score", chain.score())
                    .put("garbage", chain.garbage())
                    .put("allClear", chain.isAllClear());
            json.putObjects("steps", chain.steps(), (step, item) -> {
                item.put("popped", step.popped())
                        .put("multiplier", step.multiplier())
                        .put("score", step.score());
                PuyoClusters.putCells(item, step.removed(rows));
            });
            json.put("field", PuyoDrawing.text(chain.field().toGrid(rows)));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            PuyoDrawing.drawChain(chain, rows, out, style);
        }
    }
}
