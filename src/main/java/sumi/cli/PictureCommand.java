package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.command.PictureOptions;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.Input;
import sumi.io.Require;
import sumi.picture.BoardPicture;

@Command(name = "picture", description = "Draw a position or a scoresheet as SVG or PNG.")
final class PictureCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A game or a board in any format; - for stdin.")
    private String file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Ends in .svg or .png (default: SVG on stdout).")
    private @Nullable Path output;

    @Option(names = "--game", paramLabel = "N", description = "Which of the file's games (default: the first).")
    private int number = 1;

    @Option(names = "--move", paramLabel = "N", description = "Draw the board after move N (default: the last).")
    private @Nullable Integer move;

    @Mixin
    private PictureOptions options;

    @Override
    public Integer call() {
        Streams streams = Streams.of(command);
        Game game = GameReader.read(Input.open(file, streams.in()), Require.atLeast("--game", number, 1));
        BoardPicture picture = options.pictureOf(move == null ? game : game.afterMove(move));
        if (output == null) {
            streams.out().print(picture.svg());
        } else {
            picture.save(output);
        }
        return ExitStatus.SUCCESS;
    }
}
