package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Cell;
import sumi.puzzle.puyo.ClusterMethod;
import sumi.puzzle.puyo.Clusters;
import sumi.puzzle.puyo.Group;
import sumi.puzzle.puyo.Puyo;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

@Command(
        name = "clusters",
        description = {
            "Find the connected groups of one colour.",
            "Cells are R G B Y P, O for garbage and . for empty, or 1 and 0, up to 64 by 64. "
                    + "0x and 16 hexadecimal digits is an 8 by 8 board.",
            PuyoInput.LINK_HELP
        })
final class PuyoClusters implements StandaloneCommand {
    @Mixin
    private GridArgument input;

    @Option(names = "--min", paramLabel = "N", description = "The least size of a group (default: 4).")
    private int min = ClusterMethod.POP_SIZE;

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "dfs, flood or neighbors (default: neighbors; flood for another --min).")
    private @Nullable ClusterMethod method;

    @Override
    public Reply run(CommandContext context) {
        ClusterMethod chosen = Objects.requireNonNullElse(method, ClusterMethod.fastestFor(min));
        return input.forEach(PuyoInput.CLUSTERS, context, (given, _) -> {
            return new ClustersReply(given.grid(), Clusters.find(given.grid(), min, chosen));
        });
    }

    static void putCells(JsonLine json, List<Cell> cells) {
        json.putArray("cells", array -> cells.forEach(cell -> array.addNumbers(cell.row(), cell.column())));
    }

    private record ClustersReply(Grid grid, List<Group> groups) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.putObjects("groups", groups, (group, item) -> {
                putCells(item.put("color", group.color().symbol()), group.cells());
            });
            json.put("count", cells().size());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            Panel.draw(List.of(PuyoDrawing.panel("Groups", grid, cells(), style)), out, style);
            for (Group group : groups) {
                Cell first = group.cells().getFirst();
                String color = group.color() == Puyo.PLAIN ? "" : PuyoDrawing.name(group.color(), style) + ": ";
                String size = Numbers.counted(group.cells().size(), "cell");
                out.println(color + size + " from row " + first.row() + ", column " + first.column());
            }
            out.println(style.bold(
                    Numbers.counted(cells().size(), "cell") + " in " + Numbers.counted(groups.size(), "group") + "."));
        }

        private Set<Cell> cells() {
            return groups.stream().flatMap(group -> group.cells().stream()).collect(Collectors.toSet());
        }
    }
}
