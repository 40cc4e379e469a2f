package sumi.gui.practice;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import sumi.board.Color;
import sumi.board.Position;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.gui.engine.MoveScore;
import sumi.gui.parts.BoardView;
import sumi.gui.parts.BoardView.Scene;
import sumi.gui.parts.Theme;
import sumi.gui.practice.DrillController.State;
import sumi.practice.drill.Answer;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Question;

/** Drills in a window of their own, with an engine of their own, so that the game in the main window goes on. */
public final class DrillWindow {
    private static final int HASH_MEGABYTES = EngineOptions.hashThatFits(32);

    private final JDialog dialog;
    private final DrillController controller;
    private final BoardView board;
    private final JTextArea headline = paragraph();
    private final JTextArea details = paragraph();
    private final JButton start = new JButton("Start");
    private final JButton giveUp = new JButton("Show Answer");
    private final JButton next = new JButton("Next");

    private DrillWindow(Window owner, EngineOptions options, TopicChoice choice) {
        dialog = new JDialog(owner, "Drill");
        controller = new DrillController(
                EngineLoader.start(options.withHash(HASH_MEGABYTES)),
                DrillHistory.usersFile(),
                EventQueue::invokeLater,
                this::show);
        board = new BoardView(480, square -> controller.answer(Optional.of(square)));
        start.addActionListener(_ -> controller.start(choice.topic()));
        giveUp.addActionListener(_ -> controller.answer(Optional.empty()));
        next.addActionListener(_ -> controller.next());
        choice.add(start);
        dialog.add(choice, BorderLayout.NORTH);
        dialog.add(board, BorderLayout.CENTER);
        dialog.add(sidePanel(), BorderLayout.EAST);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                controller.close();
            }
        });
    }

    /**
     * Opens the window, and returns at once.
     *
     * @param game the one whose mistakes can be drilled
     * @param user the side to offer first
     */
    public static void open(Window owner, EngineOptions options, Game game, Color user) {
        DrillWindow window = new DrillWindow(owner, options, new TopicChoice(game, user));
        window.show(new State.Notice("Choose what to practise, and press Start."));
        window.dialog.pack();
        window.dialog.setLocationRelativeTo(owner);
        window.dialog.setVisible(true);
    }

    private JPanel sidePanel() {
        headline.setFont(
                headline.getFont().deriveFont(Font.BOLD, headline.getFont().getSize2D() * 1.2f));
        JPanel buttons = new JPanel();
        List.of(giveUp, next).forEach(buttons::add);
        int gap = UIScale.scale(12);
        JPanel panel = new JPanel(new BorderLayout(0, gap));
        panel.setBorder(BorderFactory.createEmptyBorder(gap, 0, gap, gap));
        panel.setPreferredSize(UIScale.scale(new Dimension(300, 0)));
        panel.add(headline, BorderLayout.NORTH);
        panel.add(details, BorderLayout.CENTER);
        panel.add(buttons, BorderLayout.SOUTH);
        return panel;
    }

    private void show(State state) {
        giveUp.setEnabled(state instanceof State.Asking);
        next.setEnabled(state instanceof State.Answered);
        dialog.getRootPane().setDefaultButton(state instanceof State.Notice ? start : next);
        switch (state) {
            case State.Notice(String text) -> say(text, Theme.WHITE_DISC, "");
            case State.Asking(Drill _, Drill.Turn turn) -> {
                Position position = turn.question().position();
                board.display(Scene.of(
                        position,
                        position.mobility(),
                        turn.question().exercise().last().bit()));
                say(turn.question().task(), Theme.WHITE_DISC, turn.title());
            }
            case State.Answered(Drill _, Drill.Turn turn, Answer answer) -> {
                board.display(solution(turn.question()));
                String lines = String.join("\n\n", answer.explanation());
                say(answer.verdict(), answer.isRight() ? Theme.ACCENT : Theme.ALARM, turn.title() + "\n\n" + lines);
            }
        }
    }

    private static Scene solution(Question question) {
        List<MoveScore> scores = question.lines().stream()
                .map(line -> new MoveScore(line, question.bookMoves().contains(line.move())))
                .toList();
        return new Scene(
                question.position(),
                0,
                question.exercise().last().bit(),
                question.best().move().bit(),
                scores,
                Map.of());
    }

    private void say(String first, java.awt.Color color, String rest) {
        headline.setText(first);
        headline.setForeground(color);
        details.setText(rest);
    }

    /** Unlike a label, it wraps, and never takes a player's name for HTML. */
    private static JTextArea paragraph() {
        JTextArea area = new JTextArea();
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }
}
