package sumi.protocol;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static sumi.board.Color.BLACK;
import static sumi.board.Color.WHITE;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sumi.board.Position;
import sumi.search.TimeControl;

class ClocksTest {
    private final Pace pace = new Pace(Optional.empty(), Optional.of(ofMillis(100)), Optional.empty());
    private final Clocks clocks = new Clocks(Optional.empty());

    @Test
    void keepsTimeWhenTheFrontEndSendsNone() {
        clocks.agree(Optional.of(CanadianClock.suddenDeath(ofSeconds(5))));
        clocks.charge(BLACK, ofSeconds(2));
        clocks.charge(WHITE, ofSeconds(4));
        assertThat(control(ofMillis(500))).isEqualTo(new TimeControl.Game(ofMillis(2500), ZERO));
        clocks.restart();
        assertThat(control(ZERO)).isEqualTo(new TimeControl.Game(ofSeconds(5), ZERO));
    }

    @Test
    void runsFromMainTimeThroughThePeriods() {
        clocks.agree(Optional.of(CanadianClock.of(ofSeconds(1), ofSeconds(10), 2)));
        clocks.charge(BLACK, ofSeconds(4));
        assertThat(control(ZERO)).isEqualTo(new TimeControl.Period(ofSeconds(7), 1));
        clocks.charge(BLACK, ofSeconds(6));
        assertThat(control(ZERO)).isEqualTo(new TimeControl.Period(ofSeconds(10), 2));
    }

    @Test
    void theFrontEndsClockOverridesTheUsers() {
        assertThat(control(ofMillis(30))).isEqualTo(new TimeControl.PerMove(ofMillis(70)));
        clocks.set(BLACK, ofSeconds(60), 0);
        assertThat(control(ZERO)).isEqualTo(new TimeControl.Game(ofSeconds(60), ZERO));
    }

    @Test
    void leavesAnInstantAfterTheFlagFalls() {
        clocks.set(BLACK, ofSeconds(-3), 0);
        assertThat(control(ZERO)).isEqualTo(new TimeControl.Game(ofMillis(1), ZERO));
    }

    private TimeControl control(Duration lost) {
        return clocks.limits(Position.START, pace, lost).time();
    }
}
