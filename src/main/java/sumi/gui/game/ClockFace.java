package sumi.gui.game;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.time.Duration;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.io.BadInputException;
import sumi.render.Numbers;
import sumi.session.Clocks;

/** A player's clock, and the dialog that sets the clocks. */
public final class ClockFace {
    private static final int TICK_MILLIS = 100;
    private static final int LARGEST_SETTING = 600;
    private static final Duration NEARLY_OUT = Duration.ofSeconds(20);

    private ClockFace() {}

    /** It takes no room in a game without clocks. */
    public static JLabel of(GameController controller, Color side) {
        JLabel face = new JLabel("", SwingConstants.CENTER);
        face.putClientProperty(FlatClientProperties.STYLE, "font: 150% $semibold.font");
        face.setBorder(new ScaledEmptyBorder(0, 0, 0, 2 * Layouts.GAP));
        Timer ticks = new Timer(TICK_MILLIS, _ -> {
            controller.checkClock();
            refresh(face, controller, side);
        });
        controller.onChange(() -> {
            refresh(face, controller, side);
            if (isRunning(controller, side)) {
                ticks.start();
            } else {
                ticks.stop();
            }
        });
        return face;
    }

    public static void ask(Dialogs dialogs, GameController controller) {
        Clock now = controller.session().clocks().forRecord().orElse(new Clock(Duration.ZERO, Duration.ZERO));
        JTextField minutes = field("Minutes", now.time().toSeconds() / 60.0);
        JTextField increment = field("Seconds", (double) now.increment().toSeconds());
        JComponent form = Layouts.grid(
                1,
                Layouts.titled("Minutes for each side, or 0 for no clocks", minutes),
                Layouts.titled("Seconds added for each move", increment));
        if (dialogs.ask("Clocks", form, "Set Clocks")) {
            Clock clock = new Clock(
                    Duration.ofSeconds(Math.round(60 * typed(minutes))),
                    Duration.ofSeconds(Math.round(typed(increment))));
            controller.setClock(Optional.of(clock).filter(_ -> clock.time().isPositive()));
        }
    }

    private static JTextField field(String name, double value) {
        JTextField field = Controls.field(name, 0);
        field.setText(Numbers.decimal(value, value % 1 == 0 ? 0 : 2));
        field.selectAll();
        return field;
    }

    /** With a point or a comma. Nothing is 0. */
    private static double typed(JTextField field) {
        String text = "0" + field.getText().strip().replace(',', '.');
        if (!text.matches("\\d+(\\.\\d*)?") || Double.parseDouble(text) > LARGEST_SETTING) {
            throw new BadInputException("a clock takes a number from 0 to " + LARGEST_SETTING);
        }
        return Double.parseDouble(text);
    }

    private static void refresh(JLabel face, GameController controller, Color side) {
        Optional<Duration> left = controller.session().clocks().left(controller.cursor(), side);
        boolean nearlyOut = left.filter(time -> time.compareTo(NEARLY_OUT) < 0).isPresent();
        face.setVisible(left.isPresent());
        face.setText(left.map(Clocks::text).orElse(""));
        face.setForeground((nearlyOut ? Ink.BLUNDER : isRunning(controller, side) ? Ink.ACCENT : Ink.QUIET).color());
    }

    private static boolean isRunning(GameController controller, Color side) {
        Position position = controller.cursor().position();
        return position.toMove() == side && controller.session().clocks().isRunningIn(position);
    }
}
