package sumi.game.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Games;
import sumi.game.format.syntax.GameLimits;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;

class AnnotationsTest {
    private static final String PGN = "[Event \"Club\"]\n\n";

    @Property(tries = 400)
    void variationsAndCommentsSurviveWritingAndReading(@ForAll("trees") GameTree tree) {
        for (GameFormat format : List.of(GameFormat.SGF, GameFormat.EDAX_SGF, GameFormat.PGN)) {
            String text = format.write(tree) + "\n";
            assertThat(ParsedGameReader.read(Input.of(text + text), 2).tree().root())
                    .as(text)
                    .isEqualTo(tree.root());
            assertThat(GameReader.parse(text).moves()).isEqualTo(tree.mainLine().moves());
        }
    }

    @Property(tries = 600)
    void aDamagedTreeIsReadOrRefusedByName(@ForAll("trees") GameTree tree, @ForAll boolean sgf, @ForAll long seed) {
        StringBuilder text = new StringBuilder((sgf ? GameFormat.SGF : GameFormat.PGN).write(tree));
        SplittableRandom random = new SplittableRandom(seed);
        text.setCharAt(random.nextInt(text.length()), "(){}[];C c3".charAt(random.nextInt(11)));
        try {
            ParsedGame game = ParsedGameReader.read(Input.of(text.toString()), 1);
            assertThat(game.tree().mainLine().transcript())
                    .startsWith(game.mainLine().transcript());
        } catch (BadInputException fault) {
            assertThat(fault.getMessage()).contains("game");
        }
    }

    @Example
    void readsPgnAsPeopleAnnotateIt() {
        assertThat(asPgn(PGN + "{Round 1} 1. f5 d6!? $5 ({Or} 1... f6 2. e6 (2. d3) f4 is level) (1... f4)\n"
                        + "2. c3 ; the Tiger\nd3 (a fine game) *"))
                .isEqualTo("{Round 1} 1. f5 d6!? $5 (1... f6 {Or} 2. e6 (2. d3) 2... f4 {is level}) (1... f4) 2. c3"
                        + " {the Tiger} 2... d3 {a fine game} *");
    }

    @Example
    void readsAnSgfCommentBeforeItsMove() {
        assertThat(asPgn("(;GM[2]C[start];C[first]B[fe](;W[df])(;W[ff]C[a \\] b]))"))
                .isEqualTo("{start} 1. f5 {first} 1... d6 (1... f6 {a ] b}) *");
    }

    @Example
    void aBadVariationIsRefusedByPlaceAndLeavesTheMainLineReadable() {
        for (String text : List.of(PGN + "1. f5 d6 (1... a1) *", "(;GM[2];B[fe](;W[df])(;W[aa]))")) {
            assertThat(GameReader.parse(text).transcript()).isEqualTo("f5d6");
            assertThatThrownBy(() -> asPgn(text))
                    .hasMessageStartingWith("game 1 (line 1): in a variation: move 2: illegal move a1");
        }
    }

    @Example
    void aLongCommentIsKeptWholeOrRefused() {
        for (String shape : List.of(PGN + "1. f5 {%s} *", "(;GM[2];B[fe]C[%s])")) {
            assertThat(asPgn(shape.formatted("x".repeat(50_000)))).contains("x".repeat(50_000));
            assertThatThrownBy(() -> asPgn(shape.formatted("x".repeat(GameLimits.MAX_CHARACTERS + 1))))
                    .hasMessageContaining("more than two million characters");
        }
    }

    @Example
    void imposedMovesStayMarkedInEachFormatThatNamesPlayers() {
        Game xot = GameReader.parse("[Variant \"xot\"]\n\n1. f5 d6 *");
        for (GameFormat format : List.of(GameFormat.GGF, GameFormat.SGF, GameFormat.PGN)) {
            assertThat(GameReader.parse(format.write(xot)).imposedPlies()).isEqualTo(8);
            assertThat(GameReader.parse(format.write(xot.withImposedPlies(3))).imposedPlies())
                    .isEqualTo(3);
        }
        assertThat(GameReader.parse("Tournament: Oslo (XOT)\nf5d6").imposedPlies())
                .isEqualTo(8);
        assertThat(GameReader.parse("Tournament: Quixote Cup\nf5d6").imposedPlies())
                .isZero();
    }

    @Provide
    Arbitrary<GameTree> trees() {
        Arbitrary<String> comments = Arbitraries.of(
                        "]",
                        "}",
                        "{",
                        "(",
                        ")",
                        "\\",
                        ";",
                        "%",
                        "(;GM[2]",
                        "[Event \"x\"]",
                        "é墨",
                        " ",
                        "f5",
                        "1-0",
                        "\n",
                        "\033")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        return Combinators.combine(
                        Games.any(), Arbitraries.longs(), comments.list().ofMaxSize(8))
                .as(Games::annotated);
    }

    /** The moves alone, on one line. */
    private static String asPgn(String text) {
        String written =
                GameFormat.PGN.write(ParsedGameReader.read(Input.of(text), 1).tree());
        return written.substring(written.indexOf("\n\n")).strip().replace('\n', ' ');
    }
}
