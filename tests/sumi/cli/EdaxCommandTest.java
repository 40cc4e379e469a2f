package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.WIPEOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.game.format.GameReader;

@Timeout(120)
class EdaxCommandTest {
    private static final String ENDING = "--OOOOXOXXOXOOOOXXOOOOOOXXOOOOOOXXOOOOOO-XXXOOOX--XOXOOX-XXXXXOO X";

    /** Black wins by 62 with a1, the only move. */
    private static final String LAST_MOVE = "-OX" + "X".repeat(60) + "O X";

    private static final String ROW = "[ \\d@%]{7} [-+]\\d\\d [ \\d:.]{15} [ \\d]{13} [ \\d]{10} [a-hA-HpP \\d]+";

    @TempDir
    Path folder;

    @Test
    void drawsEdaxsBoardBeforeEachPrompt() throws IOException {
        String board = Files.readString(Path.of("tests/resources/games/edax-console.txt"));
        String out = Run.withInput("play f5d6c3d3c4f4", "edax", "-h", "10").out();
        assertThat(withoutTimes(out)).startsWith("\n  A B C").endsWith(withoutTimes("\n\n>\n\n" + board + "\n>"));
    }

    @Test
    void quietGivesOnlyPromptsAndMoves() {
        assertThat(quiet("f5", "go", "quit").out()).matches(">\n\nYou play F5\n>\n\nEdax plays [DF][46]\n>\n");
        assertThat(quiet("play " + WIPEOUT, "go").out()).isEqualTo(">\n>\n\n*** Game Over ***\n>");
    }

    @Test
    void aSearchHasEdaxsColumns() {
        List<String> hints = quiet("set level = 3", "hint 2").out().lines().toList();
        assertThat(hints.subList(2, 4)).allMatch(row -> row.matches(ROW) && row.startsWith("    3  "));
        assertThat(hints).hasSize(5);
        assertThat(quiet("verbose 1", "setboard " + LAST_MOVE, "go").out())
                .containsPattern("principal variation\n-+\\+.*\n    1   \\+62 .{41}a1 +\n-+\\+.*\n\nEdax plays A1\n")
                .contains("Black won", "*** Game Over ***");
        assertThat(quiet("verbose 2", "level 3", "hint 1").out().lines().filter(row -> row.matches(ROW)))
                .hasSize(3);
        assertThat(quiet("book on", "hint 1", "book show").out()).contains("\nbook    ", "\nBest score: ");
    }

    @Test
    void passesAsEdaxDoes() {
        String beforePass = GameReader.parse(BLACK_MUST_PASS).position().toString();
        assertThat(quiet("setboard " + beforePass, "go").out()).contains("Edax plays PA");
        assertThat(quiet("setboard " + beforePass, "pass").out()).contains("You play PA");
        assertThat(boardAfter("play " + BLACK_MUST_PASS)).endsWith(" O");
        assertThat(boardAfter("play " + BLACK_MUST_PASS, "u")).isEqualTo(beforePass);
    }

    @Test
    void movesAboutTheGame() {
        assertThat(boardAfter("setboard " + ENDING, "b1", "new")).isEqualTo(ENDING);
        assertThat(boardAfter("f5", "init")).isEqualTo(Position.START.toString());
        assertThat(boardAfter("play f5d6", "undo", "u", "redo")).isEqualTo(boardAfter("f5"));
        assertThat(boardAfter("play f5d6", "rotate 180")).isEqualTo(boardAfter("play c4e3"));
        assertThat(boardAfter("f5", "vmirror", "hmirror")).isEqualTo(boardAfter("c4"));
        assertThat(boardAfter("force f5f4e3", "mode 0", "c4")).isEqualTo(boardAfter("play c4c5"));
        assertThat(quiet("setboard " + LAST_MOVE, "m 2").out()).containsOnlyOnce("Edax plays");
    }

    @Test
    void takesOpeningsByNameAndSymmetriesByNumber() {
        assertThat(boardAfter("play Rose-Bill")).isEqualTo(boardAfter("play f5d6c3d3c4f4c5b3c2"));
        assertThat(boardAfter("force parallel opening", "f5", "go")).isEqualTo(boardAfter("play f5f4"));
        assertThat(boardAfter("play f5d6", "symetry 4")).isEqualTo(boardAfter("play e6f4"));
    }

    @Test
    void actsOnTheEndOfAGameAsTheAutoSettingsSay() {
        String ending = "setboard " + LAST_MOVE;
        assertThat(quiet(ending, "repeat 3", "auto-quit on", "mode 2", "version")
                        .out())
                .isEqualTo(">\n".repeat(4) + "\n\nEdax plays A1\n".repeat(3));
        assertThat(boardAfter(ending, "auto-start on", "a1")).isEqualTo(LAST_MOVE);
        assertThat(quiet(ending, "auto-swap on", "mode 0", "a1", "new").out()).containsOnlyOnce("Edax plays A1");
    }

    @Test
    void savesSgfThatEdaxReads() {
        Path file = folder.resolve("game.sgf");
        assertThat(boardAfter("play f5d6", "s " + file, "i", "o " + file)).isEqualTo(boardAfter("play f5d6"));
        assertThat(file).content().contains("B[f5]");
    }

    @Test
    void analyzesAndCounts() {
        assertThat(quiet("play " + WIPEOUT, "level 2", "analyze 2").out())
                .containsPattern("\n  9 +2 +\\d+    F4    \\+\\d\\d   [>=] .*\n  8 .* e3 .*\n\n +\\| rejections");
        assertThat(quiet("perft 9").out().replaceAll(" +", " ")).contains("\n 6, 8200, 0, ", "\n 9, 3005288, 24, ");
    }

    @Test
    void aRefusalIsOnStderrAndChangesNothing() {
        Run run = quiet("dance", "level x", "play f5a1", "ponder maybe", "a1", "getboard", "version");
        assertThat(run.err().lines()).hasSize(5).first().asString().contains("unknown command", "dance");
        assertThat(run.out()).startsWith(">\n".repeat(6) + Position.START).contains("Sumi version");
        Run flag = Run.sumi("edax", "-dance");
        assertThat(flag.status()).isEqualTo(2);
        assertThat(flag.err()).contains("-dance");
    }

    @Test
    void solvesAFileAtTheLevel() {
        String file = LAST_MOVE + "; A1:+62;\n" + Position.START + ";\n";
        Run run = Run.withInput(file, "edax", "-solve", "-", "-l", "2", "-h", "10");
        assertThat(run.out())
                .matches(" # \\| depth.*\n---\\+.*\n  1\\|    1   \\+62 .{41}a1 +\n  2\\|" + ROW
                        + "\n---\\+.*\nstdin: \\d+ nodes in .*\n");
        assertThat(run.status()).isZero();
        Run wrong = Run.withInput(file.replace("+62", "+60"), "edax", "-solve", "-", "-l", "2", "-h", "10");
        assertThat(wrong.out()).contains("Erroneous score: +60 expected");
        assertThat(wrong.status()).isEqualTo(1);
    }

    @Test
    void takesSettingsFromAFileAndSpeaksOtherProtocols() throws IOException {
        Path options = Files.writeString(folder.resolve("options"), "# mine\nset verbose = 0\nh 10\n");
        assertThat(Run.sumi("edax", "-o", options.toString()).out()).isEqualTo(">");
        assertThat(Run.withInput(
                        "name", "edax", "-gtp", "-eval-file", "none.dat", "-book-file", "none.dat", "-t", "5:00"))
                .isEqualTo(new Run(
                        0, "= Sumi\n\n", "sumi: there is no book none.dat, so Sumi starts with an empty one\n"));
    }

    @Test
    void changesProtocolAtItsOpeningLine() {
        assertThat(quiet("protocol_version", "name")).isEqualTo(new Run(0, ">\n= 2\n\n= Sumi\n\n", ""));
        assertThat(quiet("f5", "1 protocol_version", "dance").out()).contains("F5\n>\n=1 2\n\n? unknown command");
        assertThat(quiet("nboard 1", "ping 3").out()).contains("\nset myname Sumi", "\npong 3\n");
        assertThat(quiet("ENGINE-PROTOCOL init", "ENGINE-PROTOCOL get-version").out())
                .startsWith(">\nready.\nversion: Sumi");
    }

    @Test
    void passesOverCommentsAndAMissingFileAndClampsTheLevel() throws IOException {
        Path options = Files.writeString(
                folder.resolve("edax.ini"),
                "verbose 0 # quiet\nh = 10\tbits\nlevel 2;shallow\nbook-usage off % no book\n");
        Run run = Run.withInput("hint 1", "edax", "-o", "missing.ini", "-o", options.toString());
        assertThat(run.out()).startsWith(">\n    2  ");
        assertThat(run.err()).isEmpty();
        assertThat(quiet("level -1", "level 99", "setboard " + ENDING, "hint 1"))
                .matches(clamped -> clamped.err().isEmpty() && clamped.out().contains("\n    6  "));
    }

    @Test
    void alphaAndBetaBoundAnEnding() {
        String whole = solvedRow("");
        int score = Integer.parseInt(whole.substring(12, 15));
        assertThat(solvedRow("-alpha " + (score - 1) + " -beta " + (score + 1))).startsWith(whole.substring(0, 15));
        assertThat(solvedRow("-alpha 59 -beta 61")).contains("<+58");
        String cut = solvedRow("-alpha -62 -beta -60");
        assertThat(cut).contains(">-60");
        assertThat(Long.parseLong(cut.substring(31, 45).strip()))
                .isLessThan(Long.parseLong(whole.substring(31, 45).strip()));
        assertThat(quiet("level 10", "alpha -62", "beta -60", "setboard " + ENDING, "hint 1", "verbose 1", "go")
                        .out()
                        .lines())
                .filteredOn(row -> row.startsWith("    6  >-60"))
                .hasSize(2);
        assertThat(Run.withInput(LAST_MOVE + "; A1:+62;", "edax", "-solve", "-", "-beta", "1", "-h", "10"))
                .matches(run -> run.status() == 0
                        && run.out().contains(">+02")
                        && !run.out().contains("rroneous"));
    }

    private static String solvedRow(String flags) {
        Run run = Run.withInput(
                ENDING, ("edax -solve - -n 1 -h 10 " + flags).strip().split(" ", -1));
        return run.out().lines().toList().get(2);
    }

    @Test
    void isChosenOnlyByItsNameOrThatOfALink() {
        assertThat(Main.asStartedBy("lEdax-x64", List.of("-l", "3"))).containsExactly("edax", "-l", "3");
        assertThat(Main.asStartedBy("sumi", List.of("-vv"))).containsExactly("-vv");
    }

    @Test
    void plainSumiRefusesEdaxsFlagsAndNamesTheCommand() {
        for (String line : List.of(
                "-book-usage off",
                "--n-tasks 1",
                "-n-tasks 1",
                "-vv",
                "-q -l 3",
                "-hash-table-size 20",
                "-o x",
                "-version",
                "gtp -vv",
                "eval x -level 3",
                "-solve x -l 9")) {
            Run run = Run.sumi(line.split(" ", -1));
            assertThat(run.status()).as(line).isEqualTo(2);
            assertThat(run.err()).as(line).contains("'sumi edax -");
        }
        assertThat(Run.sumi("-gtp").err())
                .isEqualTo("sumi: -gtp is a flag of Edax's: use 'sumi gtp', or 'sumi edax -gtp'\n");
        assertThat(Run.sumi("picture", "x", "-o", "y.svg", "--move", "z").err()).doesNotContain("Edax");
    }

    private static Run quiet(String... lines) {
        return Run.withInput(String.join("\n", lines), "edax", "-q", "-l", "1", "-n", "1", "-h", "10", "--no-book");
    }

    private static String boardAfter(String... lines) {
        Run run = quiet(String.join("\n", lines), "getboard");
        assertThat(run.err()).isEmpty();
        return run.out().lines().toList().reversed().get(1);
    }

    private static String withoutTimes(String text) {
        return text.replaceAll("\\d:\\d\\d\\.\\d{3}", "TIME");
    }
}
