package sumi.command.tool;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.ForceOption;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.picture.BoardPicture;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;

@Command(name = "picture", description = "Draw a position or a scoresheet as SVG or PNG.")
public final class PictureCommand implements Tool {
    @Parameters(
            paramLabel = "FILE",
            description = "A game or a board in any format; - for stdin. In a session and without -o, it is the picture"
                    + " to make of the session's game.")
    private List<String> words = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Ends in .svg or .png (default: SVG on stdout).")
    private @Nullable Path output;

    @Option(names = "--game", paramLabel = "N", description = "Which of the file's games (default: the first).")
    private int number = 1;

    @Option(names = "--move", paramLabel = "N", description = "Draw the board after move N (default: the last).")
    private @Nullable Integer move;

    @Option(names = "--numbers", description = "Put the moves' numbers on the discs.")
    private boolean numbers;

    @Option(names = "--scoresheet", description = "Number the discs, each in the colour that it was played in.")
    private boolean scoresheet;

    @Mixin
    private ForceOption force;

    @Override
    public boolean takesJson() {
        return false;
    }

    @Override
    public Reply run(ToolContext context) {
        // A name with spaces needs no quotes.
        String file = String.join(" ", words);
        if (output == null && context.session().isPresent()) {
            return save(context.game(), UserFolders.typedPath(file), context);
        }
        Game game = file.isEmpty()
                ? context.sessionInPlaceOfFile().game()
                : GameReader.read(context.open(file), Require.atLeast("--game", number, 1));
        return output == null
                ? new PlainText("svg", pictureOf(game).svg().stripTrailing())
                : save(game, output, context);
    }

    private Reply save(Game game, Path path, ToolContext context) {
        pictureOf(game).save(path, force.overwrite(context.reporter()));
        return context.session().isPresent() ? new Remark("Saved to " + path + ".") : Reply.NONE;
    }

    private BoardPicture pictureOf(Game game) {
        BoardPicture.DiscNumbers numbered = numbers ? BoardPicture.DiscNumbers.ON_DISCS : BoardPicture.DiscNumbers.NONE;
        return new BoardPicture(
                move == null ? game : game.afterMove(move),
                scoresheet ? BoardPicture.DiscNumbers.SCORESHEET : numbered);
    }
}
