package sumi.gui.practice;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs;
import sumi.practice.drill.RepertoireLines;
import sumi.session.Mode;

/** Opens a drill's window on what the main one shows. {@code results} is the file of the answers. */
public record Drills(GameController controller, Dialogs dialogs, Path results, Executor window) {
    public void open() {
        var _ = open(choice(controller.cursor().tree(), user()));
    }

    /** From the game's last position. */
    public void playOut(Game game) {
        TopicChoice choice = choice(controller.cursor().tree(), user());
        choice.show(TopicChoice.Subject.PLAY_OUT);
        open(choice).playOut(game);
    }

    /** Asks every position of the lines, whether or not it is due. */
    public void learn(GameTree lines, Color side) {
        TopicChoice choice = choice(lines, side);
        choice.show(TopicChoice.Subject.VARIATIONS);
        open(choice).start(_ -> new RepertoireLines(List.of(lines), Optional.of(side), true));
    }

    private DrillController open(TopicChoice choice) {
        return new DrillWindow(controller.session().engineOptions(), window).open(dialogs, choice, results);
    }

    private TopicChoice choice(GameTree game, Color side) {
        return new TopicChoice(game, side, dialogs, window);
    }

    private Color user() {
        return controller.session().mode() == Mode.BLACK ? Color.WHITE : Color.BLACK;
    }
}
