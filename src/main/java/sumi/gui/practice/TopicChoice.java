package sumi.gui.practice;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Layouts;
import sumi.practice.OpeningSource;
import sumi.practice.drill.Endings;
import sumi.practice.drill.OpeningLines;
import sumi.practice.drill.OwnMistakes;
import sumi.practice.drill.RepertoireLines;
import sumi.practice.drill.Topic;

/** The row of controls that says what to drill. */
final class TopicChoice {
    enum Subject {
        ENDINGS("Endings"),
        PLAY_OUT("Play an ending out"),
        MISTAKES("Mistakes in this game"),
        OPENING("An opening"),
        VARIATIONS("This game's variations"),
        REPERTOIRE("A repertoire file"),
        DUE("All that is due");

        private final String label;

        Subject(String label) {
            this.label = label;
        }
    }

    private final Choice<Subject> subject = new Choice<>("What to drill", List.of(Subject.values()), own -> own.label);
    private final Choice<Color> side = new Choice<>("Your side", List.of(Color.values()), color -> "as " + color);
    private final Choice<Integer> empties = new Choice<>(
            "Empty squares",
            IntStream.rangeClosed(Endings.FEWEST_EMPTIES, Endings.MOST_EMPTIES)
                    .boxed()
                    .toList(),
            count -> count + " empty squares");
    private final OpeningChoice opening;
    private final GameTree game;
    private final Dialogs dialogs;
    private final Executor window;

    TopicChoice(GameTree game, Color user, Dialogs dialogs, Executor window) {
        this.game = game;
        this.dialogs = dialogs;
        this.window = window;
        opening = new OpeningChoice("Tiger", dialogs);
        side.follow(user);
        empties.follow(Endings.DEFAULT_EMPTIES);
        Game line = game.mainLine();
        subject.follow(line.moves().size() > line.imposedPlies() ? Subject.MISTAKES : Subject.ENDINGS);
        subject.addActionListener(_ -> showWhatApplies());
        showWhatApplies();
    }

    void show(Subject first) {
        subject.follow(first);
    }

    JComponent component() {
        return Layouts.line(Layouts.GAP, subject, empties, opening.component(), side);
    }

    /** Reads the controls now. A topic is made later, away from the window's thread, as that may search or read. */
    void start(DrillController drill) {
        Color user = side.value();
        int squares = empties.value();
        String start = opening.text();
        switch (subject.value()) {
            case ENDINGS -> drill.start(random -> Endings.generated(squares, random));
            case PLAY_OUT -> drill.playOut(squares);
            case MISTAKES ->
                drill.start(_ -> new OwnMistakes(List.of(game.mainLine()).iterator(), (_, mover) -> mover == user));
            case OPENING ->
                drill.start(random -> OpeningSource.treesWithVariations(start)
                        .<Topic>map(trees -> new RepertoireLines(trees, Optional.of(user), false))
                        .orElseGet(() -> new OpeningLines(
                                OpeningSource.parse(start), user, OpeningLines.DEFAULT_MOVES, random)));
            case VARIATIONS -> drill.start(_ -> new RepertoireLines(List.of(game), Optional.of(user), false));
            case REPERTOIRE ->
                dialogs.fileToOpen()
                        .ifPresent(file -> drill.start(_ -> new RepertoireLines(read(file), Optional.of(user), false)));
            case DUE -> drill.start(_ -> Topic.DUE);
        }
    }

    private List<GameTree> read(Path file) {
        return RepertoireLines.read(file.toString(), warning -> window.execute(() -> dialogs.tell(warning)));
    }

    private void showWhatApplies() {
        boolean isEnding = subject.value() == Subject.ENDINGS || subject.value() == Subject.PLAY_OUT;
        empties.setVisible(isEnding);
        side.setVisible(!isEnding && subject.value() != Subject.DUE);
        opening.component().setVisible(subject.value() == Subject.OPENING);
    }
}
