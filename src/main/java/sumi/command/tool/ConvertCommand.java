package sumi.command.tool;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.Conversion;
import sumi.game.BoardTurn;
import sumi.game.format.GameFormat;
import sumi.game.format.files.GameFiles;
import sumi.io.Require;
import sumi.render.Reply;

@Command(name = "convert", description = "Print the games of a file in another format.")
public final class ConvertCommand implements Tool {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = GameFiles.DESCRIPTION)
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
    public Reply run(ToolContext context) {
        if (empties != null) {
            Require.inRange("--empties", empties, 0, 64);
        }
        new Conversion(format, Optional.ofNullable(empties), Optional.ofNullable(turn))
                .run(context.games(files), context.stoppingReporter());
        return Reply.NONE;
    }
}
