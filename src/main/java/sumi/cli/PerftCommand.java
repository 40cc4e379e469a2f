package sumi.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.LeafCounter;
import sumi.board.Position;
import sumi.cli.options.EngineFlags;
import sumi.command.reply.PerftReply;
import sumi.search.StopSignal;

@Command(name = "perft", description = "Count the leaves of the game tree. A pass is a ply; a finished game is a leaf.")
final class PerftCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DEPTH", description = "How many plies deep.")
    private int depth;

    @Option(names = "--board", paramLabel = "BOARD", description = "Start here: 64 cells and the side to move.")
    private @Nullable String board;

    @Option(names = "--reference", description = "Count on the array board instead of the bitboards.")
    private boolean reference;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        Position start = board == null ? Position.START : Position.parse(board);
        LeafCounter counter = new LeafCounter(reference, engine.threads());
        return output.run(out -> out.show(new PerftReply.Full(counter.count(start, depth, new StopSignal(), out))));
    }
}
