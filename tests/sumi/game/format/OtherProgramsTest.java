package sumi.game.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.io.Input;

/** Games as other programs save them and people share them, and our files as those programs need them. */
class OtherProgramsTest {
    private static final String OPENING = "f5d6c3d3c4f4";
    private static final Position AFTER_OPENING = GameReader.parse(OPENING).position();

    @Test
    void readsWhatEdaxSaves() throws IOException {
        Game fromBoard = only(file("edax-board-moves.txt"));
        assertThat(fromBoard.start()).isEqualTo(AFTER_OPENING);
        assertThat(fromBoard.transcript()).isEqualTo("c5b3");
        assertThat(only(file("edax-two-dates.pgn")).transcript()).isEqualTo(Games.WIPE_OUT);
        assertThat(only(file("edax-unfinished.ggf")).info()).isEqualTo(GameInfo.of("", "", "Edax", ""));
        assertThat(only(file("edax-console.txt"))).isEqualTo(only(OPENING));
    }

    @Test
    void edaxCountsForWhoeverMovedFirst() {
        String board = only("d3c3b3d2e1d6d7").position().toString();
        assertThat(only("(;GM[othello]PC[Edax]RE[-64.000]BO[8 " + board + "]W[E3]B[F4];)")
                        .result())
                .contains(Result.counted(64));
    }

    @Test
    void readsLabelsUnderAGameOrAboveIt() throws IOException {
        String saved = file("game.sensei.txt");
        GameInfo info = GameInfo.of("Ann", "Bob", "Club night", "2024").withResult(Result.counted(64));
        assertThat(only(saved)).isEqualTo(only(Games.WIPE_OUT).withInfo(info));
        assertThat(blackPlayers(saved + saved.replace("Ann", "Cy"))).containsExactly("Ann", "Cy");
        assertThat(blackPlayers("Black: Ann\nf5d6\nBlack: Cy\nf5f6")).containsExactly("Ann", "Cy");
    }

    @Test
    void readsLogistelloGoGuiAndAScoresheet() throws IOException {
        assertThat(only(file("logistello.txt")).transcript()).isEqualTo(Games.WIPE_OUT);
        assertThat(only(file("twogtp.sgf")).transcript()).isEqualTo(OPENING);
        String sheet = file("numbered-grid.txt");
        for (String text : List.of(
                sheet, sheet.replace('|', '\t'), sheet.replace("|  ", " .").replace('|', ' '))) {
            assertThat(only(text).transcript()).as(text).isEqualTo(OPENING);
        }
        assertThat(outcomes(sheet.replace(" 5|", " 7|")))
                .singleElement()
                .asString()
                .contains("move 5: its number");
        assertThat(outcomes(sheet.replace(" 5|", " 4|")))
                .singleElement()
                .asString()
                .contains("move 4 twice");
    }

    @Test
    void readsOthelloQuest() throws IOException {
        String json = file("quest.json").strip();
        GameInfo info = GameInfo.of("Ann", "Bob", "", "").withResult(Result.wonBy(Color.BLACK, Ending.RESIGNATION));
        assertThat(only(json)).isEqualTo(only("f5d6c3").withInfo(info));
        assertThat(outcomes("[" + json + ",\n" + json.replace("{", "{\n ") + "]"))
                .containsExactly("f5d6c3", "f5d6c3");
        String moves = Games.TO_A_PASS.replaceAll("..", "{\"t\":1500,\"m\":\"$0\"},");
        assertThat(only("{\"position\":{\"moves\":[" + moves + "{\"m\":\"-\"}]}}")
                        .times())
                .hasSize(9)
                .startsWith(Duration.ofMillis(1500));
        assertThat(outcomes("{\"error\":\"Game not found\"}"))
                .singleElement()
                .asString()
                .contains("not a game");
        assertThat(outcomes(json.substring(0, 50))).singleElement().asString().contains("cut short");
    }

    @Test
    void readsDiagramsAsGamesAndAsPositions() throws IOException {
        String diagram = file("diagram.txt");
        for (String text : List.of(
                diagram,
                file("board-noside.txt"),
                file("sumi-board.txt"),
                file("edax-console.txt"),
                diagram.replace('X', '●').replace('O', '○'),
                diagram.replace('X', '*').replace('.', '-'),
                String.join("\n", diagram.lines().toList().reversed()),
                AFTER_OPENING.toString().substring(0, 64).replaceAll(".{8}", "$0\n"))) {
            assertThat(only(text).position()).as(text).isEqualTo(AFTER_OPENING);
            assertThat(new PositionReader(Input.of(text + "\n\n" + text)))
                    .as(text)
                    .extracting(problem -> problem.get().position())
                    .containsExactly(AFTER_OPENING, AFTER_OPENING);
        }
    }

    @Test
    void wordsAboutTheTurnOverruleTheCountOfDiscs() throws IOException {
        for (String text : List.of(
                file("diagram.txt").replace("BLACK to", "WHITE to"),
                file("sumi-board.txt").replace("Black to", "White to"),
                "White to play\n" + file("diagram.txt").replace("BLACK to move", ""))) {
            assertThat(only(text).position()).as(text).isEqualTo(AFTER_OPENING.withTurnPassed());
        }
        assertThat(only(only("f5").position().toString().substring(0, 64))
                        .position()
                        .toMove())
                .isEqualTo(Color.WHITE);
    }

    @Test
    void namesWhatIsWrongWithADiagram() throws IOException {
        String diagram = file("diagram.txt");
        assertThat(outcomes(diagram.replaceAll("(?m)^8.*", "")).getFirst()).contains("row 8 is missing");
        assertThat(outcomes(diagram.replace("6 . . . O", "6 . . O")).getFirst()).contains("bad board");
        assertThat(outcomes(diagram.replace('X', '●').replace('O', '●')).getFirst())
                .contains("only in colour");
    }

    @Test
    void findsAGameInAMessage() {
        for (String line : List.of(
                "- f5d6c3",
                "* f5 d6 c3",
                "• F5D6C3",
                "Game #3: f5d6c3",
                "[12:30] Ann: 1. f5 d6 2. c3",
                "f5d6c3 (Ann won)",
                "Try `f5d6c3` next time",
                "https://example.org/?moves=f5d6c3",
                "Moves: f5 d6\nc3",
                "Saved: " + GameFormat.GGF.write(only("f5d6c3")))) {
            String message = "Hi Bob,\n\nround 2\non board A1\nwent well.\n" + line + "\n-----\nPS: c4 was next.\nAnn";
            assertThat(outcomes(message)).as(line).containsExactly("f5d6c3");
        }
    }

    @Test
    void dropsNoMoveAndMakesUpNoGameInSilence() {
        for (String text : List.of(
                "My game: f5d6a1",
                "f5 d6 oops c3",
                "f5 d6 cc3",
                "f5 d6 c",
                "f5d6c3xyz",
                AFTER_OPENING + ";C5Z9",
                "[Black \"Ann\"]",
                "(;)",
                "-".repeat(64),
                "I like f5 best")) {
            assertThat(Games.readAll(Input.of(text))).as(text).singleElement().isInstanceOf(FileRecord.Bad.class);
        }
    }

    @Test
    void aCountWithoutTheEmptySquaresIsTheSameResult() {
        String moves = Games.WIPE_OUT;
        for (String text : List.of(
                moves + " 13-0",
                moves + " 64-0",
                "[Result \"13-0\"]\n" + moves,
                GameFormat.GGF.write(only(moves)).replace("+64", "+13"),
                GameFormat.SGF.write(only(moves)).replace("+64", "+13"))) {
            assertThat(only(text).result()).as(text).contains(Result.counted(64));
        }
    }

    @Test
    void writesWhatPeersCanRead() {
        Clock clock = new Clock(Duration.ofMillis(83_400), Duration.ofMillis(2500));
        Game game = only("f5d6").withInfo(GameInfo.NONE.withClocks(clock, clock));
        assertThat(GameFormat.GGF.write(game)).contains("TI[01:23/00:02]");
        assertThat(only(GameFormat.GGF.write(game))).isEqualTo(game);
        assertThat(GameFormat.PGN.write(game)).contains("[Time \"", "[BlackElo \"0\"]", "[WhiteElo \"0\"]");
        assertThat(GameFormat.EDAX_SGF.write(game)).contains(";B[f5];W[d6]");
        assertThat(GameFormat.SGF.write(game)).contains(";B[fe];W[df]");
    }

    private static String file(String name) throws IOException {
        return Files.readString(Path.of("tests/resources/games", name));
    }

    private static Game only(String text) {
        List<FileRecord<Game>> games = Games.readAll(Input.of(text));
        assertThat(games).as(text).hasSize(1);
        return games.getFirst().get();
    }

    private static List<String> blackPlayers(String text) {
        return Games.readAll(Input.of(text)).stream()
                .map(game -> game.get().info().black())
                .toList();
    }

    private static List<String> outcomes(String text) {
        return Games.outcomes(Input.of(text));
    }
}
