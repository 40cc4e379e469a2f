package sumi.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What SGF, PGN and GGF say is neither lost nor misread. */
final class RecordKeepingTest {
    private static final String SGF = """
            (;GM[2]FF[4]AP[Quarry:0.2]GC[A final]GN[Game 3]PC[Oslo]RO[7]AN[Eve]BR[2100]WR[3d]ON[Tiger]RE[B+F]XY[a][b]
            ;N[Start]B[fe]TE[2]LB[df:a1][ff:B]TR[fd];N[Aside];W[df]BM[2]C[Loses])""";
    private static final String PGN = """
            [Event "Cup"] [Site "Oslo"] [Date "2023.05.06"] [Round "7"] [Result "1-0"] [Annotator "Eve"]
            [BlackElo "2100"] [Time "14:30:00"] [Termination "abandoned"] [TimeControl "40/900"] [Table "2"]

            1. f5!! d6?? $17 {Loses} 1-0
            """;
    private static final String GGF = "(;GM[Othello]PC[GGS/os]DT[2003.12.15_13:24:03.MST]RB[2100.5]RW[1900]"
            + "TI[15:00//02:00]TY[s8]CO[A final]XY[a]RE[+2.00:s]B[F5/-1.50/2.5]CO[Fine]W[D6]C[Loses];)";

    @TempDir
    private Path folder;

    @Test
    void sgfKeepsItsPropertiesThroughAnEdit() throws IOException {
        assertThat(edited(SGF, "game.sgf"))
                .contains("AP[Quarry:0.2]GC[A final]GN[Game 3]PC[Oslo]RO[7]AN[Eve]BR[2100]WR[3d]XY[a][b]", "ON[Tiger]")
                .contains(";B[fe]N[Start]TE[2]LB[df:a1][ff:B]TR[fd];N[Aside];W[df]C[Loses]BM[2];B[cc]");
    }

    @Test
    void pgnKeepsItsTagsAndMarksThroughAnEdit() throws IOException {
        assertThat(edited(PGN, "game.pgn"))
                .contains("[Site \"Oslo\"]", "[Round \"7\"]", "[Annotator \"Eve\"]", "[BlackElo \"2100\"]")
                .contains("[Time \"14:30:00\"]", "[TimeControl \"40/900\"]", "[Table \"2\"]")
                .contains("1. f5!! d6?? $17 {Loses} 2. c3");
    }

    @Test
    void ggfKeepsItsCommentsAndRatingsThroughAnEdit() throws IOException {
        assertThat(edited(GGF, "game.ggf"))
                .contains("DT[2003.12.15_13:24:03.MST]RB[2100.5]RW[1900]TI[15:00//02:00]TY[s8]XY[a]")
                .contains("CO[A final]B[F5/-1.50/2.5]CO[Fine]W[D6]C[Loses]B[C3");
    }

    @Test
    void aResultKeepsItsWordsUntilTheGameChanges() throws IOException {
        assertThat(convert(SGF, "sgf")).contains("RE[B+F]");
        assertThat(convert(PGN, "pgn")).contains("[Termination \"abandoned\"]");
        assertThat(convert(GGF, "ggf")).contains("RE[+2.00:s]");
        assertThat(edited(SGF, "a.sgf") + edited(PGN, "b.pgn") + edited(GGF, "c.ggf"))
                .doesNotContain("RE[", "Termination", "1-0");
    }

    @Test
    void aMoveThatTookNoTimeIsWrittenWithoutOne() {
        assertThat(convert("(;GM[Othello]B[f5//0]W[d6//0.5];)", "ggf")).contains("B[F5]W[D6//0.5]");
    }

    @Test
    void formatsCarryOverWhatBothHave() {
        assertThat(convert(SGF, "pgn"))
                .contains("[Site \"Oslo\"]", "[Round \"7\"]", "[Annotator \"Eve\"]", "[BlackElo \"2100\"]")
                .contains("[WhiteElo \"0\"]", "{A final} 1. f5!! d6?? {Loses}");
        assertThat(convert(SGF, "ggf")).contains("PC[Oslo]RB[2100]TY", "CO[A final]B[F5]W[D6]CO[Loses]");
        assertThat(convert(PGN, "sgf")).contains("PC[Oslo]RO[7]AN[Eve]BR[2100]", ";B[fe]TE[2];W[df]C[Loses]BM[2])");
        assertThat(convert("[BlackRating \"618\"] 1. f5 *", "ggf")).contains("RB[618]");
        assertThat(convert(GGF, "pgn"))
                .contains("[Date \"2003.12.15\"]", "[Time \"13:24:03\"]", "[WhiteElo \"1900\"]", "1. f5 {Fine}");
    }

    @Test
    void marksOnTheBoardTurnWithIt() {
        assertThat(Run.withInput(SGF, "convert", "-", "--to", "sgf", "--turn", "half")
                        .out())
                .contains(";B[cd]N[Start]TE[2]LB[ec:a1][cc:B]TR[ce]");
        assertThat(convert("(;AP[GoGui:1.5]TR[aa];B[fd]LB[dc:x])", "sgf"))
                .contains("TR[ah]", ";B[fe]LB[df:x]")
                .doesNotContain("GoGui");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2023.05.06 | 2023-05-06 | 2023.05.06
            2023-5-6 | 2023-05-06 | 2023.05.06
            2023/05/06 | 2023-05-06 | 2023.05.06
            20230506 | 2023-05-06 | 2023.05.06
            2023年5月6日 | 2023-05-06 | 2023.05.06
            2023-05-06T14:30:00Z | 2023-05-06 | 2023.05.06
            1683383400 | 2023-05-06 | 2023.05.06
            06.05.2023 | 2023-05-06 | 2023.05.06
            6 May 2023 | 2023-05-06 | 2023.05.06
            Saturday, May 6th, 2023 | 2023-05-06 | 2023.05.06
            16/5/2023 | 2023-05-16 | 2023.05.16
            5/16/2023 | 2023-05-16 | 2023.05.16
            5/5/2023 | 2023-05-05 | 2023.05.05
            Sept 2023 | 2023-09 | 2023.09.??
            2023.??.?? | 2023 | 2023.??.??
            5/6/2023 | 5/6/2023 | 5/6/2023
            2023-02-30 | 2023-02-30 | 2023-02-30
            Spring 2023 | Spring 2023 | Spring 2023
            """)
    void aDateTakesEachFormatsSpellingUnlessItIsAmbiguous(String date, String inSgf, String inPgn) {
        String game = "(;GM[Othello]DT[" + date + "]B[f5];)";
        assertThat(convert(game, "sgf")).contains("DT[" + inSgf + "]");
        assertThat(convert(game, "pgn")).contains("[Date \"" + inPgn + "\"]");
    }

    @ParameterizedTest
    @CsvSource({
        "shift-jis.sgf, f5f6e6f4e3f2, PB[太郎]PW[花子], C[次の手は明日発表]",
        "long-names.sgf, d3e3f5c5c4g5e6, PB[Ann]PW[Bob], ;B[dc]",
        "comment-header.sgf, f5f4e3d6c4, PB[Ann]PW[Bob], is how such a file begins."
    })
    void readsSgfOfOtherPrograms(String name, String moves, String players, String detail) {
        String file = "tests/resources/games/" + name;
        assertThat(Run.sumi("convert", file, "--to", "transcript").out()).isEqualTo(moves + "\n");
        assertThat(Run.sumi("convert", file, "--to", "sgf").out()).contains(players, detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GaMe[2]AddBlack[ed][de][fe][ee]AddWhite[dd]PLayer[W];White[df]) | d6
            (;GAME[2];BLACK[fe];white[df]) | f5d6
            (;GM[2]BO[8 ---------------------------O*------***-------------------------- O];W[df]) | d6
            (;GM[Othello]AB[ed][de][fe][ee]AW[dd];W[df]) | d6
            [Position "---------------------------OX------XXX-------------------------- O"] 1... d6 * | d6
            [Date "2023"] [Result "*"] [Note "a"] [Note "b"] 1. f5 d6 * | f5d6
            """)
    void readsMovesAndBoardsUnderOtherNames(String game, String moves) {
        assertThat(convert(game, "transcript")).endsWith(moves + "\n").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[2];B[fe]);W[df]) | moves follow the game's closing
            (;GM[2](;C[one])(;AB[aa])) | discs are set up in the middle
            (;GM[Othello]B[f5]BO[8 ---------------------------O*------***-------------------------- O];) | discs are set up in the middle
            (;GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]AB[aa];) | set up twice
            [Result "1-0"] [Moves "f5d6c3"] | the moves stand in a tag
            [Result "*"] 1. f5 d6# 2. c3 * | '#' is not a move
            """)
    void refusesWhatItWouldElsePassOver(String game, String cause) {
        Run run = Run.withInput(game, "convert", "-", "--to", "sgf");
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE"})
    void aByteOrderMarkOutranksACaThatAnEditorLeft(Charset charset) throws IOException {
        byte[] game = "\uFEFF(;GM[2]CA[Shift_JIS]PB[太郎];B[fe])".getBytes(charset);
        Path file = Files.write(folder.resolve("edited.sgf"), game);
        assertThat(Run.sumi("convert", file.toString(), "--to", "sgf").out()).contains("PB[太郎]");
    }

    @Test
    void aLaterGameInAnotherEncodingIsRefused() throws IOException {
        Path file = Files.writeString(
                folder.resolve("joined.sgf"), "(;CA[latin1]PB[Søren];B[fe])(;CA[UTF-8]PB[Иван];B[fe])");
        assertThat(Run.sumi("convert", file.toString(), "--to", "sgf").err())
                .contains("game 2 (line 1): the game is in UTF-8, but the file began in windows-1252");
    }

    @Test
    void aPipeMayBeInWindows1252() {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        byte[] game = "[Black \"Søren\"]\n\n1. f5 *\n".getBytes(ISO_8859_1);
        int status = Main.run(
                List.of("convert", "-", "--to", "pgn"), Streams.piped(new ByteArrayInputStream(game), both, both));
        assertThat(status).isZero();
        assertThat(both.toString(UTF_8)).contains("[Black \"Søren\"]");
    }

    @Test
    void lettersThatDoNotFitTheEncodingAreNotReplacedInSilence() throws IOException {
        Path file = Files.writeString(folder.resolve("late.sgf"), "(;CA[UTF-8]PB[Søren];B[fe])", ISO_8859_1);
        Run run = Run.sumi("convert", file.toString(), "--to", "pgn");
        assertThat(run.err()).contains("save the file as UTF-8");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aLoneKanjiIsReadBackFromEveryFormat() throws IOException {
        for (String format : List.of("sgf", "pgn", "ggf")) {
            Path file = Files.writeString(folder.resolve("mori." + format), convert("(;GM[2]PB[森];B[fe])", format));
            assertThat(Run.sumi("convert", file.toString(), "--to", "sgf").out())
                    .contains("PB[森]");
        }
    }

    @Test
    void readsBackEveryReplyToF5ForSixPlies() {
        String sgf = "(;GM[2];B[f5]" + GameLimitsTest.everyReply(GameLimitsTest.AFTER_F5, 6) + ")";
        String pgn = convert(sgf, "pgn");
        assertThat(pgn.split("\\(", -1)).hasSize(55_092 / 4);
        assertThat(convert(pgn, "sgf")).isEqualTo(convert(sgf, "sgf"));
    }

    private static String convert(String game, String format) {
        Run run = Run.withInput(game, "convert", "-", "--to", format);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    /** The file after its game was loaded, played on and saved. */
    private String edited(String game, String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), game);
        assertThat(Run.withInput("load " + file + "\nplay c3\nsave " + file + "\n", "console", "--hash=1")
                        .out())
                .isEmpty();
        return Files.readString(file);
    }
}
