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
        BoardPicture.Numbering numbered = numbers ? BoardPicture.Numbering.ON_DISCS : BoardPicture.Numbering.NONE;
        return new BoardPicture(game, scoresheet ? BoardPicture.Numbering.SCORESHEET : numbered);
    }
}
