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
import sumi.game.GameFormat;
import sumi.game.GameReader;
import sumi.game.Item;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Progress;
import sumi.protocol.Faults;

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

    private int status = ExitStatus.SUCCESS;

    @Override
    public Integer call() {
        if (empties != null && (empties < 0 || empties > 64)) {
            throw new BadInputException("--empties must be from 0 to 64, not " + empties);
        }
        Streams streams = Streams.of(command);
        try (Progress progress = Progress.onStderr()) {
            for (String file : files) {
                try (GameReader reader = new GameReader(Input.open(file, streams.in()))) {
                    for (Item<Game> item : reader) {
                        progress.update("converting game " + item.number() + " of " + file);
                        progress.above(() -> convert(item, streams));
                    }
                } catch (BadInputException e) {
                    progress.above(() -> complain(e, streams));
                }
            }
        }
        return status;
    }

    private void convert(Item<Game> item, Streams streams) {
        if (item instanceof Item.Bad<Game> bad) {
            complain(bad.fault(), streams);
            return;
        }
        Game game = empties == null ? item.get() : cut(item.get(), empties);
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

    private void complain(BadInputException fault, Streams streams) {
        streams.err().println("sumi: " + Faults.describe(fault));
        status = ExitStatus.BAD_INPUT;
    }
}
