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
import sumi.analysis.GameFiles;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.io.Require;
import sumi.render.PlainText;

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
        return Output.run(
                streams,
                false,
                out -> new GameFiles(files, streams.in(), out).forEach((record, file) -> {
                    out.showProgress("converting game " + record.number() + " of " + file);
                    Optional<Game> kept = empties == null
                            ? Optional.of(record.value())
                            : record.value().atEmpties(empties);
                    kept.ifPresent(game -> out.show(new PlainText("game", format.write(game))));
                }));
    }
}
