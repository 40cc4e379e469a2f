package sumi.puzzle.puyo.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Placement.Rotation;

class PuyoLinkTest {
    private static final String ISHIKAWA = "ishikawapuyo.net/simu/pn.html?";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://ishikawapuyo.net/simu/pe.html?asF",
                "http://ips.karou.jp/simu/ps.html?000asF_",
                "IshikawaPuyo.net/simu/pn.html?asF_m3c1__z01",
                " <https://www.puyop.com/s/asF> ",
                "puyop.com/s/asF?utm_source=chat",
                "https://ishikawapuyo.net/simu/pe.html?asF&fbclid=a_b",
                "pndsng.com/puyo/index.html?a72becdfb",
                "https://www.pndsng.com/puyo/?a70aabecdfb"
            })
    void eachSiteHoldsTheSameField(String link) {
        assertThat(PuyoLink.findAll(link)).hasSize(1);
        assertThat(PuyoLink.parse(link).field()).isEqualTo(Field.FORMAT.parse("....../".repeat(12) + "RGBYPR"));
    }

    @ParameterizedTest
    @ValueSource(strings = {ISHIKAWA + "_cGU1", "puyop.com/s/_1Co0"})
    void pairsAndPlacementsAreRead(String text) {
        PuyoLink link = PuyoLink.parse(text);
        assertThat(link.pairs()).containsExactly(Pair.parse("RG"), Pair.parse("PP"));
        assertThat(link.placements()).containsExactly(new Placement(Pair.parse("RG"), 3, Rotation.LEFT));
    }

    @ParameterizedTest
    @CsvSource({
        "260, clear garbage", "a03, total colors 3", "d1i, total cells 18+ red", "u73, chain 3",
        "x74, chain 4+ clear colored", "F02, colors 2+", "G2-, cells 63 green", "J32, groups 2+ blue",
        "Q57, size 7 purple"
    })
    void goalsAreRead(String code, String words) {
        assertThat(PuyoLink.parse(ISHIKAWA + "___" + code).goal().orElseThrow()).hasToString(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a!F          | '!' at character 32 of the link is not one of 0-9 a-z A-Z . -
            a7           | '7' at character 32 of the link holds a cell that is neither
            ~19          | '~' at character 31 of the link starts a field with hard, iron or wall cells
            1_c1c        | 'c' at character 35 of the link is half a pair
            1_31         | '3' at character 33 of the link is not a pair
            1_m3         | 'm' at character 33 of the link is a fall of garbage
            1_cm         | 'm' at character 34 of the link is not a placement
            1_c1_u03     | 'u' at character 36 of the link follows the pairs
            1_c1__z03    | 'z' at character 37 of the link is an unknown goal
            1_c1__u83    | '8' at character 38 of the link is not a goal's colour
            1_c1__u0     | '0' at character 38 of the link leaves the goal with other than three
            """)
    void aFaultIsNamedByItsCharacterAndPlace(String code, String message) {
        assertThatThrownBy(() -> {
                    PuyoLink link = PuyoLink.parse(ISHIKAWA + code);
                    link.pairs();
                    link.goal();
                })
                .hasMessageStartingWith(message);
    }

    @Test
    void aFieldOfTheWrongSizeOrSiteIsRefused() {
        assertThatThrownBy(() -> PuyoLink.parse("puyop.com/s/" + "1".repeat(40)))
                .hasMessage("'1' at character 52 of the link is past the end of a field of 78 cells");
        assertThatThrownBy(() -> PuyoLink.parse("pndsng.com/puyo/?a99999999999"))
                .hasMessageContaining("is past the end");
        assertThatThrownBy(() -> PuyoLink.parse("pndsng.com/puyo/?a72bec"))
                .hasMessage("'c' at character 23 of the link ends the field after 75 of its 78 cells");
        assertThatThrownBy(() -> PuyoLink.parse("https://example.com/s/asF"))
                .hasMessageStartingWith("'https://example.com/s/asF' is not a known simulator's link");
    }
}
