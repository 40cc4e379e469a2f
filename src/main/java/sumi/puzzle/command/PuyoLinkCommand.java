package sumi.puzzle.command;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.link.LinkWriter;
import sumi.puzzle.puyo.link.Simulator;
import sumi.puzzle.puyo.nazo.Goal;
import sumi.render.Reply;

@Command(
        name = "link",
        description = {"Print a field, with any pairs and goal, as a simulator's link.", PuyoInput.LINK_HELP})
final class PuyoLinkCommand implements StandaloneCommand {
    @Mixin
    private GridArgument input;

    @Parameters(index = "1..*", paramLabel = "PAIR", description = "Pairs in order, such as RG.")
    private List<String> pairs = new ArrayList<>();

    @Option(names = "--goal", arity = "1..*", paramLabel = "WORD", description = Goal.FORMS + ".")
    private List<String> goalWords = new ArrayList<>();

    @Option(
            names = "--site",
            paramLabel = "SITE",
            description = "ishikawa (default) or ips; puyop, which holds no goal; pndsng or puyonexus, only the field.")
    private Simulator site = Simulator.ISHIKAWA;

    @Override
    public Reply run(CommandContext context) {
        List<String> pairWords = input.withSpareArgument(pairs);
        return input.forEach(PuyoInput.FIELD, context, (given, _) -> {
            List<Pair> queue = given.pairs(pairWords);
            Goal goal = given.goal(goalWords);
            List<Placement> placed =
                    given.link() != null && pairWords.isEmpty() ? given.link().placements() : List.of();
            String link = new LinkWriter(site, given.grid(), queue, goal).write(placed);
            return Reply.of(
                    link,
                    json -> json.put("link", link)
                            .put("field", PuyoDrawing.text(given.grid()))
                            .putStrings("pairs", queue)
                            .put("goal", goal == null ? null : goal.toString()));
        });
    }
}
