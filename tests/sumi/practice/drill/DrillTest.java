package sumi.practice.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.analysis.ReviewSettings;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.practice.OpeningSource;
import sumi.protocol.Sessions;
import sumi.search.Line;
import sumi.search.StopSignal;

class DrillTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 1);
    private static final Examiner EXAMINER = new Examiner(Sessions.loader().await(), ReviewSettings.atLevel(4));

    @TempDir
    Path folder;

    @Test
    void anEndingHasFewMovesThatKeepTheResult() {
        Drill drill = drill(endings(1), 0, 8);
        for (int count = 0; count < 8; count++) {
            Drill.Turn turn = next(drill);
            Question question = turn.question();
            double best = question.best().score();
            List<Line> keeping = question.lines().stream()
                    .filter(line -> best > 0 ? line.score() > 0 : line.score() == 0)
                    .toList();
            assertThat(question.position().empties()).isEqualTo(8);
            assertThat(question.lines())
                    .hasSameSizeAs(question.position().legalMoves())
                    .allMatch(Line::exact);
            assertThat(keeping)
                    .hasSizeBetween(1, 2)
                    .hasSizeLessThan(question.lines().size() - keeping.size());
            assertThat(drill.answer(turn, Optional.of(keeping.getLast().move())).isRight())
                    .isTrue();
        }
        assertThat(drill.next(new StopSignal())).isEmpty();
        assertThat(history(400).due()).isEmpty();
    }

    @Test
    void aMissSaysItsCostAndComesBackUntilItIsLearned() {
        Drill first = drill(endings(2), 0, 1);
        Drill.Turn turn = next(first);
        Line worst = turn.question().lines().getLast();
        int cost = (int) (turn.question().best().score() - worst.score());
        assertThat(first.answer(turn, Optional.of(worst.move())).verdict())
                .startsWith("Wrong: " + worst.move())
                .contains("costs " + cost + " discs, and the ");
        assertThat(answerRightly(first).reason()).isEqualTo(Drill.Reason.RETRY);
        assertThat(first.tally()).isEqualTo(new Drill.Tally(1, 0, cost));

        List<Integer> daysAsked = new ArrayList<>();
        for (int day = 0; day < 60; day++) {
            if (!history(day).due().isEmpty()) {
                assertThat(answerRightly(drill(endings(day + 9), day, 1))
                                .question()
                                .exercise())
                        .isEqualTo(turn.question().exercise());
                daysAsked.add(day);
            }
        }
        assertThat(daysAsked).containsExactly(0, 1, 5, 19);
    }

    @Test
    void asksTheUsersOwnMistakesOnly() {
        Game game = GameReader.parse("Black: Ann\nWhite: Bob\n" + Sessions.WIPEOUT);
        Drill drill = drill(mistakesOf(game), 0, 10);
        List<Exercise> asked = new ArrayList<>();
        for (var turn = drill.next(new StopSignal()); turn.isPresent(); turn = drill.next(new StopSignal())) {
            asked.add(turn.get().question().exercise());
            drill.answer(turn.get(), Optional.of(turn.get().question().best().move()));
        }
        assertThat(asked).allMatch(exercise -> exercise.position().toMove() == Color.WHITE);
        assertThat(asked.getLast().origin()).isEqualTo("move 8 of Ann - Bob, where e3 was played");
        assertThat(drill(mistakesOf(game), 0, 10).next(new StopSignal())).isEmpty();
        assertThat(history(1).due()).isEqualTo(asked);
    }

    @Test
    void anOpeningsLineGoesOnFromTheAnswerAndThenStartsAgain() {
        Drill drill = drill(new OpeningLines(OpeningSource.parse("tiger"), Color.WHITE, 2, new Random(0)), 0, 3);
        Question first = answerRightly(drill).question();
        assertThat(first.exercise().origin()).isEqualTo("Tiger, after f5d6c3d3c4");
        assertThat(answerRightly(drill).question().exercise().origin())
                .matches(".*after f5d6c3d3c4" + first.best().move() + "[a-h][1-8]");
        assertThat(next(drill).question().exercise()).isEqualTo(first.exercise());
    }

    @Test
    void twoDrillsAtOnceKeepEachOthersResultsAndAnIllegalMoveIsNotOne() {
        Drill one = drill(endings(3), 0, 1);
        Drill other = drill(endings(4), 0, 1);
        Drill.Turn turn = next(one);
        assertThatThrownBy(() -> one.answer(turn, Optional.of(Move.parse("d4"))))
                .hasMessageContaining("taken");
        answerRightly(other);
        one.answer(turn, Optional.empty());
        assertThat(history(0).all()).extracting(Attempts::missed).containsExactly(0, 1);
    }

    @Test
    void readsVersionOneAndRefusesOtherFilesUntouched() throws IOException {
        String line = "mistake " + GameReader.parse("f5").position() + " f5 3 2 12.50 1 2026-03-02 move 2 of Zoë";
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "\uFEFFsumi-drills 1\r\n\r\n" + line + "\r\n");
        Exercise exercise = new Exercise(
                Exercise.Kind.MISTAKE, GameReader.parse("f5").position(), Move.parse("f5"), "move 2 of Zoë");
        assertThat(history(0).all())
                .containsExactly(new Attempts(exercise, 3, 2, 12.5, 1, Optional.of(TODAY.plusDays(1))));

        assertRefused("sumi-drills 3\n", "need a newer Sumi");
        assertRefused("\0\1\2", "not a text file");
        assertRefused("my notes\n", "not a file of drill results");
        assertRefused("sumi-drills 1\n" + line.replace(" 1 2026", " -1 2026"), "result 1 is damaged");
        assertRefused("sumi-drills 1\n" + line + "\n" + line.substring(0, 40), "result 2 is damaged");
    }

    private void assertRefused(String content, String cause) throws IOException {
        Files.writeString(file(), content);
        assertThatThrownBy(() -> history(0)).hasMessageContainingAll(file().toString(), cause);
        assertThat(file()).hasContent(content);
    }

    private static Topic endings(long seed) {
        return Endings.generated(8, new Random(seed));
    }

    private static Topic mistakesOf(Game game) {
        return new OwnMistakes(List.of(game).iterator(), (_, side) -> side == Color.WHITE);
    }

    private static Drill.Turn answerRightly(Drill drill) {
        Drill.Turn turn = next(drill);
        assertThat(drill.answer(turn, Optional.of(turn.question().best().move()))
                        .isRight())
                .isTrue();
        return turn;
    }

    private static Drill.Turn next(Drill drill) {
        return drill.next(new StopSignal()).orElseThrow();
    }

    private Drill drill(Topic topic, int day, int length) {
        return new Drill(topic, EXAMINER, history(day), length);
    }

    private DrillHistory history(int day) {
        return new DrillHistory(file(), TODAY.plusDays(day));
    }

    private Path file() {
        return folder.resolve("data/drills.txt");
    }
}
