package sumi.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.io.Progress;
import sumi.io.Require;

@Command(name = "convert", description = "Print the games of a file in another format.")
final class ConvertCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Transcripts, GGF, SGF, PGN or WTHOR; - for stdin.")
    private List<String> files;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "transcript, ggf, sgf, pgn, or obf for each game's last position.")
    private GameFormat format;

    @Option(
            names = "--empties",
            paramLabel = "N",
            description = "Cut each game off at N empty squares, and leave out those that never had N.")
    private @Nullable Integer empties;

    @Override
    public Integer call() {
        if (empties != null) {
            Require.inRange("--empties", empties, 0, 64);
        }
        Streams streams = Streams.of(command);
        try (Progress progress = Progress.onStderr()) {
            return GameFileLoop.run(files, streams, progress, (item, file) -> {
                progress.update("converting game " + item.number() + " of " + file);
                progress.above(() -> convert(item.value(), streams));
            });
        }
    }

    private void convert(Game whole, Streams streams) {
        Game game = empties == null ? whole : cut(whole, empties);
        if (game != null) {
            streams.out().println(format.write(game));
            streams.out().flush();
        }
    }

    private static @Nullable Game cut(Game game, int empties) {
        List<Position> positions = game.positions();
        // From the end, so that a forced pass there is already made.
        for (int ply = positions.size() - 1; ply >= 0; ply--) {
            if (positions.get(ply).empties() == empties) {
                return game.upTo(ply);
            }
        }
        return null;
    }
}
