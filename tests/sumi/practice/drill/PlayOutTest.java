package sumi.practice.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.Games;
import sumi.protocol.Sessions;
import sumi.search.StopSignal;

class PlayOutTest {
    private static final Examiner EXAMINER = new Examiner(Sessions.loader().await(), ReviewSettings.DEFAULT);
    private static final StopSignal STOP = new StopSignal();

    @TempDir
    Path folder;

    @Test
    void theDefenceGivesNothingBack() {
        Random random = new Random(1);
        for (int seed = 0; seed < 20; seed++) {
            PlayOut ending = PlayOut.from(Games.playedOut(Position.START, seed, 50), EXAMINER, history(), STOP);
            double lost = 0;
            while (!ending.isOver()) {
                Position position = ending.game().position();
                assertThat(position.toMove()).isEqualTo(ending.side());
                Move move = position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size()));
                lost += ending.play(move, STOP).answer().cost();
            }
            assertThat(ending.game().position().isOver()).isTrue();
            assertThat(ending.score()).isEqualTo(ending.target() - (int) lost);
        }
    }

    @Test
    void aMoveThatLetsTheResultGoIsDueEvenIfItIsTakenBack() {
        PlayOut ending = PlayOut.generated(8, new Random(1), EXAMINER, history(), STOP);
        Position start = ending.game().position();
        Move worst = EXAMINER.pose(Endings.exercise(ending.game()), STOP)
                .lines()
                .getLast()
                .move();
        assertThat(ending.play(worst, STOP).verdict()).containsPattern("costs \\d+ discs, and the (win|draw)");
        ending.takeBack();
        while (!ending.isOver()) {
            assertThat(ending.play(ending.best().move(), STOP).verdict()).endsWith("is best.");
        }
        assertThat(ending.summary()).endsWith("as perfect play does. You took back 1 move.");
        assertThat(history().due()).extracting(Exercise::position).containsExactly(start);
    }

    @Test
    void refusesAPositionThatIsNoEnding() {
        assertThatThrownBy(() -> PlayOut.from(Game.NEW, EXAMINER, history(), STOP))
                .hasMessageContaining("at most 24 empty squares");
    }

    private DrillHistory history() {
        return DrillHistory.open(folder.resolve("drills"));
    }
}
