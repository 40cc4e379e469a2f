package sumi.gui;

import java.awt.Component;
import java.awt.Font;
import java.text.ParseException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Theme;
import sumi.io.BadInputException;

/** A player's clock, and the dialog that sets the clocks. */
final class ClockFace {
    private static final int TICK_MILLIS = 100;
    private static final int LARGEST_SETTING = 600;
    private static final Duration NEARLY_OUT = Duration.ofSeconds(20);

    private ClockFace() {}

    /** It takes no room in a game without clocks. */
    static JLabel of(GameController controller, Color side) {
        JLabel face = new JLabel("", SwingConstants.CENTER);
        face.setFont(face.getFont().deriveFont(Font.BOLD, face.getFont().getSize2D() * 1.6f));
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

    static void ask(Component parent, GameController controller) {
        Clock now = controller.session().clocks().forRecord().orElse(new Clock(Duration.ZERO, Duration.ZERO));
        JSpinner minutes = spinner(now.time().toSeconds() / 60.0);
        JSpinner increment = spinner((double) now.increment().toSeconds());
        if (Controls.askOk(
                parent,
                "Clocks",
                "Minutes for each side, or 0 for no clocks:",
                minutes,
                "Seconds added for each move:",
                increment)) {
            Clock clock = new Clock(
                    Duration.ofSeconds(Math.round(60 * typed(minutes))),
                    Duration.ofSeconds(Math.round(typed(increment))));
            controller.setClock(Optional.of(clock).filter(_ -> clock.time().isPositive()));
        }
    }

    /** Rounds up, so that 0:00 means that the time is out. */
    static String text(Duration left) {
        long seconds = Math.ceilDiv(left.toMillis(), 1000);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private static JSpinner spinner(double value) {
        return new JSpinner(new SpinnerNumberModel(Math.min(value, LARGEST_SETTING), 0, LARGEST_SETTING, 1));
    }

    /** A spinner takes what was typed only when it loses the focus, which may come after the dialog has closed. */
    private static double typed(JSpinner spinner) {
        try {
            spinner.commitEdit();
        } catch (ParseException e) {
            throw new BadInputException("a clock takes a number from 0 to " + LARGEST_SETTING, e);
        }
        return ((Number) spinner.getValue()).doubleValue();
    }

    private static void refresh(JLabel face, GameController controller, Color side) {
        Optional<Duration> left = controller.session().clocks().left(controller.cursor(), side);
        boolean nearlyOut = left.filter(time -> time.compareTo(NEARLY_OUT) < 0).isPresent();
        face.setVisible(left.isPresent());
        face.setText(left.map(ClockFace::text).orElse(""));
        face.setForeground(nearlyOut ? Theme.ALARM : isRunning(controller, side) ? Theme.ACCENT : Theme.QUIET);
    }

    private static boolean isRunning(GameController controller, Color side) {
        Position position = controller.cursor().position();
        return position.toMove() == side && controller.session().clocks().isRunningIn(position);
    }
}
