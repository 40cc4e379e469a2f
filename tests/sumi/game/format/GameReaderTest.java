package sumi.game.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.BrokenGame;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.Result;
import sumi.io.Input;

class GameReaderTest {
    @Test
    void readsAPastedListHoweverItIsLaidOut() {
        for (String text : List.of(
                "F5F6E6F4E3",
                "f5, f6, e6, f4, e3",
                "f5-f6-e6-f4-e3",
                "1. F5 f6 2. E6 f4 3. e3",
                "1.f5 f6\n2.e6 f4\n\n3.e3 *",
                "1.f52.f63.e64.f45.e3",
                "f5\nf6\ne6\nf4\ne3\n",
                "f5 f6\ne6 f4\ne3",
                "f5f6e6\nf4e3",
                "1. f5\n\nf6 2. e6 f4\n\n3. e3",
                "Club night, board A1\n=====\n# a comment\n\n  f5 f6! e6?! f4 e3 # more",
                "ｆ５ｆ６\u00a0e6f4e3",
                Position.START + " f5f6e6f4e3")) {
            assertThat(outcomes(text)).as(text).containsExactly("f5f6e6f4e3");
        }
    }

    @Test
    void readsGgfCopiedFromAWebPage() {
        String ggf = "1 " + GameFormat.GGF.write(GameReader.parse("f5d6"));
        assertThat(outcomes(ggf.replace(' ', '\u00a0'))).containsExactly("f5d6");
    }

    @Test
    void tellsShortGamesFromWrappedOnes() {
        assertThat(outcomes("f5f6\ne6f4\nf5d6c3\nd3\n")).containsExactly("f5f6", "e6f4", "f5d6c3", "d3");
        assertThat(outcomes("1. f5d6c3\n2. f5f6e6\n")).containsExactly("f5d6c3", "f5f6e6");
    }

    @Test
    void passesMayBeWrittenOrLeftOut() {
        for (String pass : List.of("", "pa", " PS ", "pass", "--")) {
            assertThat(GameReader.parse(Games.TO_A_PASS + pass + "e3").moves().get(8))
                    .isEqualTo(Move.PASS);
        }
        assertThat(GameReader.parse(Games.WIPE_OUT + " -- --").result()).contains(Result.counted(64));
    }

    @Test
    void namesTheBadGameAndGoesOn() {
        assertThat(outcomes("f5a1\nf5pa\nf5d6z9\nz9\n" + Games.WIPE_OUT + "a1\nf5d6"))
                .containsExactly(
                        "game 1 (line 1): move 2: illegal move a1: it flips no disc for White" + BrokenGame.ADVICE,
                        "game 2 (line 2): move 2: illegal move pass: White has a move" + BrokenGame.ADVICE,
                        "game 3 (line 3): move 3: 'z9' is not a move" + BrokenGame.ADVICE,
                        "game 4 (line 4): 'z9' is not a game",
                        "game 5 (line 5): move 10: illegal move a1: the game is over" + BrokenGame.ADVICE,
                        "f5d6");
        assertThat(outcomes("1. f5 d6\n2. c3 a1\n3. c4 f4"))
                .singleElement()
                .asString()
                .contains("move 4");
        assertThat(outcomes("z9z9\nf5")).containsExactly("game 1 (line 1): 'z9z9' is not a game", "f5");
        assertThat(outcomes("Only a title\n")).singleElement().asString().startsWith("no game found");
    }

    @Test
    void readsGgfWithItsClocks() {
        Game game = GameReader.parse("(;GM[Othello]TI[05:00/00:02/02:00]TY[s8r4]B[f5/1,5E-3/10,5]W[D6//1:00]B[c3];)");
        assertThat(game.clockLeft(Color.BLACK)).contains(new Clock(Duration.ofMillis(293_500), Duration.ofSeconds(2)));
        assertThat(game.clockLeft(Color.WHITE).map(Clock::time)).contains(Duration.ofSeconds(242));
        assertThat(GameReader.parse(GameFormat.GGF.write(game))).isEqualTo(game);
    }

    @Test
    void skipsGgfVariantsAndBrokenGamesByName() {
        assertThat(outcomes("""
                2 (;GM[Othello]TY[10]B[f5];)(;GM[Othello]TY[8a]B[f5];)
                1 (;GM[Othello]B[f5]W[d
                1 (;GM[Othello]B[f5]B[d6];)
                1 (;GM[Othello]B[f5];)
                """))
                .containsExactly(
                        "game 1 (line 1): the board is 10x10, and only 8x8 is supported",
                        "game 2 (line 1): anti games, which the fewest discs win, are not supported",
                        "game 3 (line 2): the game is cut short: its closing ')' is missing",
                        "game 4 (line 3): move 2: illegal move d6: it is White's turn" + BrokenGame.ADVICE,
                        "f5");
    }

    @Test
    void followsTheMainLineOfSgf() {
        assertThat(outcomes("(\n;GM[2]SZ[8]C[a \\] (;B[aa\\])];B[fe](;W[d6](;B[cc])(;B[ce]))(;W[ff];B[ef]))"))
                .containsExactly("f5d6c3");
        assertThat(outcomes("(;GM[1]SZ[19];B[pd])")).singleElement().asString().contains("not a game of Othello");
    }

    @Test
    void refusesDeeplyNestedSgf() {
        assertThat(outcomes("(;GM[2]" + "(;".repeat(100_000) + ")".repeat(100_001) + "(;GM[2];B[fe])"))
                .containsExactly("game 1 (line 1): the variations are nested more than 256 deep", "f5");
    }

    @Test
    void readsPgnWithCommentsAndBrokenLines() {
        String file = """
                [Black "Player "1""]
                [Result "0-1"]

                1. f5 {best (by far)} d6 (1... f6 2. e6) 2.
                c3 $1 ; rest of the line
                d3 0-1
                [Black "Sumi"] [FEN "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1"] 1. d3
                [Black "Sumi"]
                1. e6 *
                """;
        assertThat(outcomes(file)).containsExactly("f5d6c3d3", "d3", "e6");
        Game first = GameReader.parse(file);
        assertThat(first.info().black()).isEqualTo("Player \"1\"");
        assertThat(first.result().map(Result::toString)).contains("W+R");
    }

    @Test
    void readsWthorWithTheNamesBesideIt(@TempDir Path folder) throws IOException {
        ByteBuffer games = ByteBuffer.allocate(16 + 2 * 68).order(ByteOrder.LITTLE_ENDIAN);
        games.put(0, (byte) 20).putInt(4, 3).putChar(10, (char) 2020);
        games.putChar(16 + 4, (char) 1).put(16 + 6, (byte) 40).put(16 + 8, new byte[] {56, 64, 33});
        games.put(16 + 68 + 8, new byte[] {56, 0, 33});
        Path file = Files.write(folder.resolve("games"), games.array());
        ByteBuffer names = ByteBuffer.allocate(16 + 40).put(16, "Noir é".getBytes(ISO_8859_1));
        Files.write(
                folder.resolve("wth.jou"),
                names.put(36, "White".getBytes(ISO_8859_1)).array());

        assertThat(GameReader.read(Input.open(file), 1).info())
                .isEqualTo(GameInfo.of("Noir é", "White", "", "2020").withResult(Result.counted(16)));
        assertThat(Games.outcomes(Input.of(Arrays.copyOf(games.array(), games.capacity() + 5))))
                .containsExactly(
                        "f5d6c3",
                        "game 2: move 2: the byte 0 is not a square" + BrokenGame.ADVICE,
                        "game 3: the WTHOR file is cut short: its header counts 3 games");
    }

    private static List<String> outcomes(String text) {
        return Games.outcomes(Input.of(text));
    }
}
