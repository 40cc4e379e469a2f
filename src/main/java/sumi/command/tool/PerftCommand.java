package sumi.command.tool;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.LeafCount;
import sumi.analysis.LeafCounter;
import sumi.board.Position;
import sumi.command.options.EngineFlags;
import sumi.render.Numbers;
import sumi.render.Reply;

@Command(name = "perft", description = "Count the leaves of the game tree. A pass is a ply; a finished game is a leaf.")
public final class PerftCommand implements Tool {

    @Parameters(paramLabel = "DEPTH", description = "How many plies deep.")
    private int depth;

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "64 cells and the side to move (default: the start, or a session's position).")
    private @Nullable String board;

    @Option(names = "--reference", description = "Count on the array board instead of the bitboards.")
    private boolean reference;

    @Mixin
    private EngineFlags engine;

    @Override
    public Reply run(ToolContext context) {
        Position start = board == null ? context.game().position() : Position.parse(board);
        LeafCount count =
                new LeafCounter(reference, engine.threads()).count(start, depth, context.stop(), context.reporter());
        // In a shell it serves as a benchmark, and so also says what it ran on.
        String text = context.session().isPresent()
                ? count.leaves() + " leaves in " + Numbers.seconds(count.elapsed()) + " s"
                : "perft " + depth + ": " + Numbers.speed(count.leaves(), "leaves", count.elapsed()) + ", "
                        + count.kernel() + ", " + Numbers.counted(count.threads(), "thread");
        return Reply.of(
                text,
                json -> json.put("leaves", count.leaves())
                        .putSeconds("seconds", count.elapsed())
                        .put("depth", count.depth())
                        .put("kernel", count.kernel())
                        .put("threads", count.threads()));
    }
}
