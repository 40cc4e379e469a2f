package sumi.book;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.book.OpeningNames.NamedOpening;

class OpeningNamesTest {
    @Test
    void namesAnOpeningHoweverItIsTurnedOrReached() {
        assertThat(OpeningNames.latest(Books.game("f5d6c4d3c3"))).contains("Tiger");
        assertThat(OpeningNames.latest(Books.game("e6f4c3c4d3d6"))).contains("Tiger");
        assertThat(OpeningNames.latest(Books.game("f5"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rabbit", "RABBIT opening", "兎", "兎定石", "Ｒａｂｂｉｔ"})
    void findsAnOpeningByEitherName(String name) {
        assertThat(OpeningNames.find(name).map(NamedOpening::bothNames)).contains("Rabbit (兎定石)");
    }

    @Test
    void noNameStandsForTwoOpenings() {
        assertThat(OpeningNames.ALL).hasSizeGreaterThan(100).allSatisfy(opening -> {
            assertThat(OpeningNames.find(opening.name())).contains(opening);
            opening.japanese()
                    .ifPresent(name -> assertThat(OpeningNames.find(name)).contains(opening));
        });
    }
}
