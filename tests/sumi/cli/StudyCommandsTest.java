package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import sumi.board.Color;
import sumi.game.Games;
import sumi.picture.BoardPainter;

class StudyCommandsTest {
    private static final String STUDY = "(;GM[2]PB[<b>&Ann];B[dc]C[why not](;W[cc];B[bc])(;W[ce]))\n";

    @Test
    void convertKeepsAnnotationsOrSaysOnceThatItCannot() {
        Run kept = Run.withInput(STUDY, "convert", "-", "--to", "pgn", "--turn", "f5", "--empties", "58");
        assertThat(kept.out()).contains("1. f5 {why not} 1... f6 (1... d6) *");
        assertThat(kept.err()).isEmpty();

        Run dropped = Run.withInput(STUDY + STUDY, "convert", "-", "--to", "transcript");
        assertThat(dropped.status()).isZero();
        assertThat(dropped.out()).isEqualTo("d3c3b3\nd3c3b3\n");
        assertThat(dropped.err().lines()).singleElement().asString().contains("no variations or comments");
    }

    @Test
    void analyzePicksAGameAndSkipsItsImposedMoves() {
        String games = "f5a1\n\nEvent: XOT\n" + Games.WIPE_OUT + "\n";
        Run xot = analyze(games, "--game", "2");
        assertThat(xot.status()).isZero();
        assertThat(xot.out()).startsWith("{\"number\":2,").contains("\"white\":{\"moves\":0,");
        assertThat(analyze(games, "--game", "2", "--skip", "2").out()).contains("\"white\":{\"moves\":3,");
        assertThat(analyze(games, "--game", "3"))
                .extracting(Run::status, Run::out)
                .containsExactly(2, "");
    }

    @Test
    void aNameStaysTextInAnSvg() throws Exception {
        String svg =
                Run.withInput(STUDY, "picture", "-", "--numbers", "--move", "2").out();
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getElementsByTagName("text");
        int coordinates = 16;
        assertThat(IntStream.range(coordinates, texts.getLength())
                        .mapToObj(index -> texts.item(index).getTextContent()))
                .containsExactly("2", "1", "<b>&Ann  3 – 3  White", "Black to move");
    }

    @Test
    void aScoresheetShowsEachDiscAsItWasPlayed(@TempDir Path folder) throws Exception {
        Path png = folder.resolve("board.png");
        for (String kind : List.of("--numbers", "--scoresheet")) {
            assertThat(Run.withInput(STUDY, "picture", "-", kind, "-o", png.toString())
                            .status())
                    .isZero();
            // Near the top of c3, which White played and Black flipped.
            assertThat(ImageIO.read(png.toFile()).getRGB(302, 272))
                    .isEqualTo(BoardPainter.colorOf(kind.equals("--numbers") ? Color.BLACK : Color.WHITE)
                            .getRGB());
        }
    }

    private static Run analyze(String games, String... options) {
        return Run.withInput(
                games,
                Stream.concat(Stream.of("analyze", "-", "--json", "-l", "1", "-t", "1"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
