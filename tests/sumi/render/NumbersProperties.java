package sumi.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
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
}
