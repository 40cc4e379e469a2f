package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sumi.board.Position;
import sumi.game.format.GameReader;

/** Games as web pages and other programs hold them, through the commands. */
class ForeignFilesTest {
    private static final Map<String, String> LAST_POSITIONS = Map.of(
            "hamlite.txt", "-------------O----XXO-X----OXX-----OX-----O-X-------XO---------- X",
            "ggs-board.txt", "-------------O-O--XXXXO----XXO-----XXO--------O----------------- X",
            "hamlet.html", "XOOOOOOXOOOXOOOXOOXOXXOXOOOXXXOXOOOXXOXXOOXOOXXXOXOOOOXXXXXXXXXX X",
            "colour-lines.txt", "------------------OX-------OXX----OXOX-----X-X-------XO--------- O",
            "ruled.txt", "---------OOO------XOO------XO--XOOXOXOOO-X-O-XO--XOOX--O-O-O---- X",
            "bitboards.txt", "------------------OX-O----XOXO-----XOO-----XXO-----X-O-------O-- X",
            "egaroucid.json", "------------X-------X-----XXX------OX-----O-OX-------O--------O- X");

    /** From here d3 e3 f2 is legal for White, as it is for Black from the usual start. */
    private static final String CELLS = "------------------X---X----XOX-----OX-----O-X-------XO----------";

    private static final String FROM_CELLS = CELLS + " O d3e3f2\n";

    @Test
    void eachShapeGivesItsLastPositionAloneAndTwiceInAMessage() throws IOException {
        for (Map.Entry<String, String> sample : LAST_POSITIONS.entrySet()) {
            String text = file(sample.getKey());
            String obf = sample.getValue() + ";\n";
            assertThat(convert(text, "obf")).as(text).isEqualTo(new Run(0, obf, ""));
            String message = "Hi Bob,\n\n" + text + "\n" + text.toLowerCase(Locale.ROOT) + "\nAnn\n";
            assertThat(convert(message.replace("\n", "\r\n"), "obf"))
                    .as(message)
                    .isEqualTo(new Run(0, obf + obf, ""));
        }
    }

    @Test
    void aSingleLineCanBePastedOrEvaluated() throws IOException {
        for (String name : List.of("hamlite.txt", "ggs-board.txt", "bitboards.txt")) {
            assertThat(Run.withInput(file(name) + "getboard", "console").out()).contains(LAST_POSITIONS.get(name));
            assertThat(Run.withInput(file(name), "eval", "-", "--json").out()).contains(LAST_POSITIONS.get(name));
        }
    }

    @Test
    void aLinkIsPlayedFromItsBoardHoweverItIsLaidOut() {
        String rows = CELLS.replaceAll(".{8}", "\n$0");
        for (String link : List.of(
                "<iframe src=\"https://example.org/h/?kifu=d3\ne3f2&amp;start_board=" + rows + " O\n\"></iframe>",
                "<iframe src='hamlite.html?\n &start_board=" + CELLS + "X\n &start_color=white\n &kifu=d3e3f2'>",
                "See [this](https://example.org/?start_color=black&start_board=" + CELLS + "%20O&kifu=D3E3F2).",
                "https://example.org/?kifu=d3e3f2&start_board=" + rows + " O\nWhat a game.",
                "https://example.org/?kifu=d3e3\nf2&start_color=white\n&start_board=" + CELLS)) {
            assertThat(convert(link, "transcript")).as(link).isEqualTo(new Run(0, FROM_CELLS, ""));
        }
        assertThat(convert("<a href=\"?kifu=f5d6\">one</a> <a href=\"?kifu=f5f6\">two</a>", "transcript"))
                .isEqualTo(new Run(0, "f5d6\nf5f6\n", ""));
    }

    @Test
    void movesAreJoinedToTheBoardAboveThem() {
        String rows = CELLS.replaceAll(".{8}", "$0\n");
        for (String text : List.of(
                "Board: " + CELLS + " O\nMoves: d3e3f2",
                "Start: " + CELLS.replaceAll(".{8}", "$0 ") + "O d3e3f2",
                CELLS + " O\nWHITE, d3\nBLACK, e3\nWHITE, f2!!",
                CELLS + " O\n1. White: d3\n\ne3,Black\nWhite. f2",
                "[8\n" + rows + "O]\nSolution: d3 e3 f2",
                rows + "O;D3E3F2",
                rows + "White to move: d3 e3 f2")) {
            assertThat(convert(text, "transcript")).as(text).isEqualTo(new Run(0, FROM_CELLS, ""));
        }
        assertThat(convert("https://example.org/?moves=f5d6%20c3", "transcript").out())
                .isEqualTo("f5d6c3\n");
    }

    @Test
    void whatCannotBeReadIsNamedAndNotPassedOver() throws IOException {
        assertRefused("?kifu=d3&start_board=" + CELLS.replace('O', '@'), "the mark '@'");
        assertRefused("?start_board=" + CELLS.replace('-', '+'), "the mark '+'");
        assertRefused("?kifu=d3&start_board=" + CELLS.substring(1), "63 cells");
        assertRefused("?kifu=f5d6&forgat=2(d5)", "'forgat'");
        assertRefused("https://example.org/?moves=d3e3f2&board=" + CELLS, "a board follows the moves");
        assertRefused("https://example.org/?board=" + CELLS + "&moves=d3e3f2", "sumi: ");
        assertRefused("BLACK, d3\nBLACK, c5\nBLACK, f6", "move 2: illegal move c5: it is White's turn");
        assertRefused("BLACK, d3\nWHITE, c5 f6", "a square with no colour");
        assertRefused("4. White: d3", "it is Black's turn");
        assertRefused("BLACK, d3\nWHIT, c5", "a square with no colour");
        assertRefused("BLACK, d3\nWHITE, z9", "'z9' is not a move");
        assertRefused(file("hamlet.html").replace("Line8", "Size"), "Line1 to Line8");
        assertRefused(file("egaroucid.json").replace("\"policy\": 1,", "\"policy\": -1,"), "position 12 names no move");
        assertRefused(file("egaroucid.json").replace("271057922", "271057920"), "position 12 does not follow");
        assertRefused("{\"position\":{\"moves\":[{\"move\":\"f5\"}]}}", "move 1: it has no square");
        assertRefused("0x0000000000000001 0x0000000000000003", "share a square");
    }

    @Test
    void bitboardsWithWhiteToMoveAreTakenAsTheMoversAndThatIsSaid() {
        Position position = GameReader.parse("f5").position();
        String pair = "0x%016x 0x%016x".formatted(Long.reverse(position.player()), Long.reverse(position.opponent()));
        Run run = convert(pair, "obf");
        assertThat(run.out()).isEqualTo(position + ";\n");
        assertThat(run.err()).contains("taken as the mover's");
        assertThat(run.status()).isZero();
    }

    @Test
    void namesAreKeptEvenIfTheyLookLikeSquares() throws IOException {
        for (String name : List.of("r2d2", "c3po", "a1b2c3", "e2e4", "a1")) {
            String labels = "Black: " + name + "\nWhite: b2\n";
            for (String text : List.of(labels + "f5d6c3", "f5d6c3\n" + labels)) {
                assertThat(convert(text, "sgf").out())
                        .as(text)
                        .containsOnlyOnce("(;")
                        .contains("PB[" + name + "]");
            }
        }
        assertThat(convert(file("egaroucid.json"), "sgf").out()).contains("PB[Ann]", "PW[Bob]", "DT[2026-03-14]");
    }

    @Test
    void jsonKeepsOnlyWhatAGameNeedsAndStopsAtItsLimits() {
        String game = "\"position\":{\"moves\":[\"f5\"]}}";
        String longKey = "{\"" + "k".repeat(40_000) + "\":[" + "0,".repeat(10_000) + "0],";
        assertThat(convert(longKey + game, "transcript")).isEqualTo(new Run(0, "f5\n", ""));
        assertRefused("{\"a\":\n".repeat(100_000), "past the limits");
        assertRefused("{\"moves\":[" + "0,".repeat(20_000) + "0]," + game, "past the limits");
        assertRefused("{\"memo\":\"" + "m".repeat(1 << 20) + "\"," + game, "past the limits");
    }

    @Test
    void readsAndWritesPuyoNexusLinks() {
        String link = "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=70004070507640407477746644457767455";
        String field = ".G...R/.G.B.G/YR.R.G/RGGGRY/YRRRBG/GYGRBB";
        assertThat(Run.sumi("puyo", "chain", link, "--json").out()).contains("\"chains\":3");
        assertThat(Run.sumi("puyo", "link", link, "--json").out()).contains(field);
        String written = Run.sumi("puyo", "link", field, "--site", "puyonexus").out();
        assertThat(Run.withInput(
                        "<a href=\"" + written.strip().replace("&", "&amp;") + "\">", "puyo", "link", "--file", "-"))
                .isEqualTo(Run.sumi("puyo", "link", field));
        assertThat(Run.sumi("puyo", "chain", "puyonexus.com/chainsim/chain/a_1").err())
                .contains("only names a record");
        assertThat(Run.sumi("puyo", "chain", link.replace("w=6", "w=7")).err()).contains("another size");
        assertThat(Run.sumi("puyo", "chain", link + "2").err()).contains("'2' at character 88");
    }

    private static void assertRefused(String text, String cause) {
        Run run = convert(text, "transcript");
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    private static Run convert(String text, String format) {
        return Run.withInput(text, "convert", "-", "--to", format);
    }

    private static String file(String name) throws IOException {
        return Files.readString(Path.of("tests/resources/games", name));
    }
}
