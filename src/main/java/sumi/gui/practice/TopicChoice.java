package sumi.gui.practice;

import java.awt.FlowLayout;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import sumi.board.Color;
import sumi.game.Game;
import sumi.practice.OpeningSource;
import sumi.practice.drill.Endings;
import sumi.practice.drill.OpeningLines;
import sumi.practice.drill.OwnMistakes;
import sumi.practice.drill.Topic;

/** The row of controls that says what to drill. */
@SuppressWarnings("serial")
final class TopicChoice extends JPanel {
    private enum Subject {
        ENDINGS("Endings"),
        MISTAKES("Mistakes in this game"),
        OPENING("An opening"),
        DUE("All that is due");

        private final String label;

        Subject(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private final JComboBox<Subject> subject = new JComboBox<>(Subject.values());
    private final JComboBox<Color> side = new JComboBox<>(Color.values());
    private final JLabel sideLabel = new JLabel("You are");
    private final JLabel emptiesLabel = new JLabel("Empty squares");
    private final JSpinner empties = new JSpinner(
            new SpinnerNumberModel(Endings.DEFAULT_EMPTIES, Endings.FEWEST_EMPTIES, Endings.MOST_EMPTIES, 1));
    private final OpeningChoice opening = new OpeningChoice("Tiger");
    private final Game game;

    TopicChoice(Game game, Color user) {
        super(new FlowLayout(FlowLayout.LEADING));
        this.game = game;
        List.of(subject, emptiesLabel, empties, opening, sideLabel, side).forEach(this::add);
        side.setSelectedItem(user);
        subject.addActionListener(_ -> showWhatApplies());
        subject.setSelectedItem(game.moves().size() > game.imposedPlies() ? Subject.MISTAKES : Subject.ENDINGS);
    }

    /** Reads the controls now. The topic is made later, away from the window's thread, as that may search. */
    Function<RandomGenerator, Topic> topic() {
        Color user = side.getItemAt(side.getSelectedIndex());
        int squares = (Integer) empties.getValue();
        String start = opening.text();
        return switch (chosen()) {
            case ENDINGS -> random -> Endings.generated(squares, random);
            case MISTAKES -> _ -> new OwnMistakes(List.of(game).iterator(), (_, mover) -> mover == user);
            case OPENING ->
                random -> new OpeningLines(OpeningSource.parse(start), user, OpeningLines.DEFAULT_MOVES, random);
            case DUE -> _ -> Topic.DUE;
        };
    }

    private Subject chosen() {
        return subject.getItemAt(subject.getSelectedIndex());
    }

    private void showWhatApplies() {
        List.of(emptiesLabel, empties).forEach(control -> control.setVisible(chosen() == Subject.ENDINGS));
        List.of(sideLabel, side)
                .forEach(control -> control.setVisible(chosen() == Subject.MISTAKES || chosen() == Subject.OPENING));
        opening.setVisible(chosen() == Subject.OPENING);
    }
}
