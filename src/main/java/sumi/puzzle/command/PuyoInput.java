package sumi.puzzle.command;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sumi.puzzle.command.GridArgument.Parsers;
import sumi.puzzle.grid.FileEntry;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;
import sumi.puzzle.grid.GridLine;
import sumi.puzzle.puyo.Clusters;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.link.PuyoLink;
import sumi.puzzle.puyo.link.Simulator;
import sumi.puzzle.puyo.nazo.Goal;

/** What a Puyo command was given: a grid, or a link. Pairs and a goal in words take the place of the link's. */
record PuyoInput(Grid grid, @Nullable PuyoLink link) {
    static final Parsers<PuyoInput> FIELD = parsers(Field.FORMAT, Field.FORMAT::parse);
    static final Parsers<PuyoInput> CLUSTERS = parsers(Clusters.FORMAT, Clusters::parse);

    static final String LINK_HELP =
            "GRID may be a link to ishikawapuyo.net, ips.karou.jp, puyop.com, pndsng.com or puyonexus.com,"
                    + " and a file may list links.";

    List<Pair> pairs(List<String> words) {
        return words.isEmpty() && link != null
                ? link.pairs()
                : words.stream().map(Pair::parse).toList();
    }

    @Nullable
    Goal goal(List<String> words) {
        if (!words.isEmpty()) {
            return Goal.parse(String.join(" ", words));
        }
        return link == null ? null : link.goal().orElse(null);
    }

    /** The link's own site, if it can show moves. */
    Simulator siteForMoves() {
        return link != null && link.site().holdsPairs() ? link.site() : Simulator.ISHIKAWA;
    }

    private static Parsers<PuyoInput> parsers(GridFormat format, Function<String, Grid> gridParser) {
        return new Parsers<>(
                text -> PuyoLink.findAll(text).findAny().isPresent()
                        ? ofLink(text)
                        : new PuyoInput(gridParser.apply(text), null),
                lines -> entries(lines, format));
    }

    /** A file holds links if it names a simulator, and else one grid, whose title may have some other address. */
    private static List<FileEntry<PuyoInput>> entries(List<GridLine> lines, GridFormat format) {
        if (lines.stream().flatMap(line -> PuyoLink.findAll(line.text())).noneMatch(Simulator::isNamedIn)) {
            return List.of(new FileEntry<>(1, () -> new PuyoInput(format.read(lines), null)));
        }
        return lines.stream()
                .flatMap(line -> PuyoLink.findAll(line.text()).map(text -> FileEntry.onLine(line, () -> ofLink(text))))
                .toList();
    }

    private static PuyoInput ofLink(String text) {
        PuyoLink link = PuyoLink.parse(text);
        return new PuyoInput(link.field(), link);
    }
}
