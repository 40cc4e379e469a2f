package sumi.lab.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void eloIsLogisticAndAlwaysFinite() {
        assertThat(Elo.of(0.75, 100)).isCloseTo(400 * Math.log10(3), within(1e-9));
        assertThat(Elo.of(1, 10)).isFinite().isGreaterThan(Elo.of(0.95, 10)).isCloseTo(-Elo.of(0, 10), within(1e-9));
    }

    @Test
    void theErrorBarComesFromTheSpreadOfThePairs() {
        // The mean is 0.5 and the sample variance 7.5 / 99, and near an even score 1 % is 6.95 Elo.
        assertThat(pairs(10, 20, 40, 20, 10).eloError().orElseThrow())
                .isCloseTo(1.96 * Math.sqrt(7.5 / 99 / 100) * 695, within(0.05));
        assertThat(pairs(0, 0, 100, 0, 0).eloError()).isEmpty();
    }

    @Test
    void theLikelihoodRatioMatchesItsClosedForms() {
        Sprt test = Sprt.parse("0,10");
        double high = Elo.expectedScore(10);
        assertThat(test.logLikelihoodRatio(pairs(40, 0, 0, 0, 60)))
                .isCloseTo(60 * Math.log(high / 0.5) + 40 * Math.log((1 - high) / 0.5), within(1e-3));
        assertThat(test.logLikelihoodRatio(pairs(0, 0, 0, 0, 3))).isCloseTo(3 * Math.log(high / 0.5), within(1e-3));
        assertThat(test.verdict(pairs(0, 0, 0, 0, 0))).isEqualTo(Sprt.Decision.UNDECIDED);
    }

    @Test
    void theTestErrsAboutAsOftenAsItSays() {
        Sprt test = Sprt.parse("0,60,0.1,0.1");
        Random random = new Random(1);
        assertThat(acceptancesOfH1(test, 0, random)).isBetween(8, 32);
        assertThat(acceptancesOfH1(test, 60, random)).isBetween(168, 192);
    }

    /** In 200 simulated matches. */
    private static int acceptancesOfH1(Sprt test, double elo, Random random) {
        int accepted = 0;
        for (int match = 0; match < 200; match++) {
            Pentanomial pairs = new Pentanomial();
            while (test.verdict(pairs) == Sprt.Decision.UNDECIDED) {
                pairs.add((int) random.doubles(4)
                        .filter(x -> x < Elo.expectedScore(elo))
                        .count());
            }
            accepted += test.verdict(pairs) == Sprt.Decision.H1 ? 1 : 0;
        }
        return accepted;
    }

    private static Pentanomial pairs(int... counts) {
        Pentanomial pairs = new Pentanomial();
        for (int outcome = 0; outcome < counts.length; outcome++) {
            for (int i = 0; i < counts[outcome]; i++) {
                pairs.add(outcome);
            }
        }
        return pairs;
    }
}
