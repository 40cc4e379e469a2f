package sumi.command;

import picocli.CommandLine.Option;
import sumi.game.Game;
import sumi.picture.BoardPicture;

/** The options of {@code picture}, on the command line and in a front end. */
public final class PictureOptions {
    @Option(names = "--numbers", description = "Put the moves' numbers on the discs.")
    private boolean numbers;

    @Option(names = "--scoresheet", description = "Number the discs, each in the colour that it was played in.")
    private boolean scoresheet;

    public BoardPicture pictureOf(Game game) {
        BoardPicture.DiscNumbers numbered = numbers ? BoardPicture.DiscNumbers.ON_DISCS : BoardPicture.DiscNumbers.NONE;
        return new BoardPicture(game, scoresheet ? BoardPicture.DiscNumbers.SCORESHEET : numbered);
    }
}
