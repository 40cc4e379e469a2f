package sumi.practice.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.analysis.ReviewSettings;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;
import sumi.protocol.Sessions;
import sumi.search.StopSignal;

class RepertoireLinesTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 1);
    private static final Examiner EXAMINER = new Examiner(Sessions.loader().await(), ReviewSettings.atLevel(2));

    @TempDir
    Path folder;

    @Test
    void asksEveryVariationOnceAndNotTheMovesThatAreMarkedBad() {
        // The second game is f5 f6, turned.
        Topic lines = white("1. f5 d6 (1... f4? 2. e3 f6) 2. c3 (2. c5 f4) d3", "1. d3 c3");
        assertThat(answerAll(lines, 0)).containsExactly("d6 f6", "d3", "f4");
    }

    @Test
    void rightAnswersComeBackOnTheUsualSchedule() {
        List<Integer> askedOn = new ArrayList<>();
        for (int day = 0; day < 30; day++) {
            if (!answerAll(day == 0 ? white("f5 d6") : Topic.DUE, day).isEmpty()) {
                askedOn.add(day);
            }
        }
        assertThat(askedOn).containsExactly(0, 1, 5, 19);
    }

    @Test
    void aMoveThatChangesInTheFileIsAskedAnew() {
        answerAll(white("f5 d6"), 0);
        assertThat(answerAll(white("d3 c5"), 0)).isEmpty();
        assertThat(answerAll(white("f5 f6"), 0)).containsExactly("f6");
        assertThat(answerAll(Topic.DUE, 1)).containsExactly("f6");
    }

    @Test
    void refusesLinesWithoutAMoveOfTheSide() {
        assertThatThrownBy(() -> white("f5")).hasMessageContaining("no move for White");
    }

    private static Topic white(String... games) {
        return new RepertoireLines(
                Stream.of(games)
                        .map(moves -> ParsedGameReader.read(Input.of("[Event \"x\"]\n" + moves), 1)
                                .tree())
                        .toList(),
                Optional.of(Color.WHITE),
                false);
    }

    /** Answers rightly, and returns each question's moves. */
    private List<String> answerAll(Topic topic, int day) {
        Drill drill = new Drill(topic, EXAMINER, new DrillHistory(folder.resolve("drills"), TODAY.plusDays(day)), 10);
        List<String> asked = new ArrayList<>();
        for (var turn = drill.next(new StopSignal()); turn.isPresent(); turn = drill.next(new StopSignal())) {
            List<Move> moves = turn.get().question().exercise().answers();
            assertThat(turn.get().question().rightMoves()).hasSameElementsAs(moves);
            assertThat(drill.answer(turn.get(), Optional.of(moves.getLast())).cost())
                    .isZero();
            asked.add(Move.spaced(moves));
        }
        return asked;
    }
}
