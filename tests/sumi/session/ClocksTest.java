package sumi.session;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static sumi.board.Color.BLACK;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sumi.board.Symmetry;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.search.TimeControl;

class ClocksTest {
    private static final Game GAME = GameReader.parse("f5d6c3d3");

    private final SearchSettings settings = SearchSettings.DEFAULT.withMoveTime(ofMillis(100));
    private final Clocks clocks = new Clocks(Optional.empty(), () -> 0);

    @Test
    void keepsTimeWhenTheFrontEndSendsNone() {
        clocks.agree(Optional.of(CanadianClock.suddenDeath(ofSeconds(5))));
        charge(0, 2);
        charge(1, 4);
        assertThat(control(2, ofMillis(500))).isEqualTo(new TimeControl.WholeGame(ofMillis(2500), ZERO));
        clocks.newGame();
        assertThat(control(2, ZERO)).isEqualTo(new TimeControl.WholeGame(ofSeconds(5), ZERO));
    }

    @Test
    void aMoveTimeStillHoldsOnTheUsersOwnClocksButNotOnAFrontEnds() {
        Clock clock = new Clock(ofSeconds(590), ZERO);
        Game game = GAME.withInfo(GAME.info().withClocks(clock, clock));
        clocks.setFollowsGameRecord(true);
        assertThat(clocks.limits(game, settings, ZERO).time()).isInstanceOf(TimeControl.WholeGame.class);
        clocks.setForEachGame(Optional.of(clock));
        assertThat(clocks.limits(game, settings, ZERO).time()).isEqualTo(new TimeControl.PerMove(ofMillis(100)));
    }

    @Test
    void aMoveTakenBackGivesItsTimeBack() {
        clocks.agree(Optional.of(CanadianClock.suddenDeath(ofSeconds(10))));
        charge(0, 1);
        charge(2, 4);
        assertThat(control(4, ZERO)).isEqualTo(new TimeControl.WholeGame(ofSeconds(5), ZERO));
        assertThat(control(2, ZERO)).isEqualTo(new TimeControl.WholeGame(ofSeconds(9), ZERO));
    }

    @Test
    void runsFromMainTimeThroughThePeriods() {
        clocks.agree(Optional.of(CanadianClock.of(ofSeconds(1), ofSeconds(10), 2)));
        charge(0, 4);
        assertThat(control(2, ZERO)).isEqualTo(new TimeControl.Period(ofSeconds(7), 1));
        charge(2, 6);
        assertThat(control(4, ZERO)).isEqualTo(new TimeControl.Period(ofSeconds(10), 2));
    }

    @Test
    void theFrontEndsClockOverridesTheUsers() {
        assertThat(control(0, ofMillis(30))).isEqualTo(new TimeControl.PerMove(ofMillis(70)));
        charge(0, 7);
        clocks.set(BLACK, ofSeconds(60), 0);
        assertThat(control(2, ZERO)).isEqualTo(new TimeControl.WholeGame(ofSeconds(60), ZERO));
    }

    @Test
    void heedsTheClockInTheGameOnlyWhenAskedTo() {
        Game timed = GameReader.parse("(;GM[Othello]TI[1:00]TY[8]B[F5//20]W[D6//5];)");
        assertThat(clocks.limits(timed, settings, ZERO).time()).isEqualTo(new TimeControl.PerMove(ofMillis(100)));
        clocks.setFollowsGameRecord(true);
        assertThat(clocks.limits(timed, settings, ZERO).time())
                .isEqualTo(new TimeControl.WholeGame(ofSeconds(40), ZERO));
    }

    @Test
    void leavesAnInstantWhenTheTimeIsUp() {
        clocks.set(BLACK, ofSeconds(-3), 0);
        assertThat(control(0, ZERO)).isEqualTo(new TimeControl.WholeGame(ofMillis(1), ZERO));
    }

    @Test
    void addsUpTheEnginesTimeUntilTheNextGame() {
        charge(0, 1);
        charge(1, 8);
        charge(0, 2);
        clocks.turn(Symmetry.HALF_TURN);
        clocks.setUsersTime(Optional.of(ofSeconds(60)));
        assertThat(clocks.engineTime(BLACK)).isEqualTo(ofSeconds(3));
        clocks.newGame();
        assertThat(clocks.engineTime(BLACK)).isZero();
    }

    private void charge(int ply, int seconds) {
        clocks.charge(GAME.positions().get(ply), ofSeconds(seconds), ZERO);
    }

    private TimeControl control(int ply, Duration lost) {
        return clocks.limits(GAME.upTo(ply), settings, lost).time();
    }
}
