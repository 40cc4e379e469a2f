package sumi.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NumbersProperties {
    @Property(tries = 1000)
    void decimalsAreRoundedAsBigDecimalRoundsThem(
            @ForAll int count, @ForAll @IntRange(max = 6) int scale, @ForAll @IntRange(max = 4) int places) {
        BigDecimal number = BigDecimal.valueOf(count, scale);
        assertThat(Numbers.decimal(number.doubleValue(), places))
                .isEqualTo(number.setScale(places, RoundingMode.HALF_UP).toPlainString());
    }

    @Example
    void whatIsNoNumberNeverReachesTheOutput() {
        for (double value : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            assertThatThrownBy(() -> Numbers.decimal(value, 2)).isInstanceOf(NumberFormatException.class);
        }
    }
}
