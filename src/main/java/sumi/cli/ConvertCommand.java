package sumi.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.analysis.Conversion;
import sumi.analysis.GameFiles;
import sumi.game.BoardTurn;
import sumi.game.format.GameFormat;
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

    @Option(
            names = "--turn",
            paramLabel = "HOW",
            description =
                    "Rotate each game right, left or half, or to begin with f5; or mirror it: horizontal, vertical,"
                            + " diagonal or anti-diagonal.")
    private @Nullable BoardTurn turn;

    @Override
    public Integer call() {
        if (empties != null) {
            Require.inRange("--empties", empties, 0, 64);
        }
        Conversion conversion = new Conversion(format, Optional.ofNullable(empties), Optional.ofNullable(turn));
        Streams streams = Streams.of(command);
        return Output.run(streams, false, out -> conversion.run(new GameFiles(files, streams.in(), out)));
    }
}
