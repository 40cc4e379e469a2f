package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import sumi.analysis.MoveReview;
import sumi.board.Move;
import sumi.game.GameCursor;
import sumi.gui.control.GameController;
import sumi.gui.control.GameController.Activity;
import sumi.gui.settings.Setting;

/** The live analysis, the review, and the moves that it points to. */
final class AnalysisMenu {
    private AnalysisMenu() {}

    static JMenu of(GameController controller) {
        Actions actions = new Actions(controller);
        BooleanSupplier analyses = () -> controller.settings().get(Setting.ANALYSES);
        JMenu menu = menu("Analysis");
        menu.add(new JCheckBoxMenuItem(actions.selectedWhen(
                analyses,
                action("Analyse", KeyEvent.VK_S, 0, () -> controller.setAnalyses(!analyses.getAsBoolean())))));
        menu.add(actions.when(
                () -> controller.activity() != Activity.REVIEWING,
                action("Review", KeyEvent.VK_R, CTRL, controller::review)));
        menu.addSeparator();
        menu.add(actions.jump("Next Mistake", KeyEvent.VK_M, 0, () -> mistake(controller, 1)));
        menu.add(actions.jump("Previous Mistake", KeyEvent.VK_M, SHIFT, () -> mistake(controller, -1)));
        menu.add(actions.jump(
                "Deciding Move",
                KeyEvent.VK_D,
                0,
                () -> controller
                        .reviewResults()
                        .decidingPly(controller.cursor().line())
                        .map(controller.cursor()::goTo)));
        menu.add(actions.when(
                () -> bestLine(controller).isPresent(),
                action(
                        "Follow Best Line",
                        KeyEvent.VK_B,
                        0,
                        () -> bestLine(controller)
                                .map(controller.cursor()::play)
                                .ifPresent(end -> controller.goTo(
                                        end.goTo(controller.cursor().ply() + 1))))));
        return menu;
    }

    private static Optional<GameCursor> mistake(GameController controller, int step) {
        return controller
                .reviewResults()
                .nearestMistake(controller.cursor(), step)
                .map(controller.cursor()::goTo);
    }

    /** The one that the board marks: the analysis's while that is on, and else the review's. */
    private static Optional<List<Move>> bestLine(GameController controller) {
        return controller.shownScores().stream()
                .findFirst()
                .map(score -> score.line().pv())
                .or(() -> controller
                        .reviewResults()
                        .verdictAt(controller.cursor())
                        .map(MoveReview::line));
    }
}
