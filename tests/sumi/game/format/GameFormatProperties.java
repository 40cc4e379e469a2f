package sumi.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.io.Input;

class GameFormatProperties {
    private static final byte[] NOISE = "()[];:\\\"{}%#/-*. \n\r\0019BWXOahps".getBytes(UTF_8);

    @Property(tries = 200)
    void writingThenReadingIsTheIdentity(@ForAll("files") List<Game> games) {
        for (GameFormat format : List.of(GameFormat.GGF, GameFormat.SGF, GameFormat.EDAX_SGF, GameFormat.PGN)) {
            assertThat(readBack(games, format)).as(format.name()).isEqualTo(games);
        }
        assertThat(readBack(games, GameFormat.TRANSCRIPT))
                .isEqualTo(
                        games.stream().map(game -> game.withInfo(GameInfo.NONE)).toList());
        assertThat(readBack(games, GameFormat.OBF))
                .isEqualTo(games.stream()
                        .map(game -> Game.startingAt(game.position()))
                        .toList());
    }

    @Property(tries = 1500)
    void mangledInputGivesGamesOrOneLineFaults(
            @ForAll("files") List<Game> games, @ForAll GameFormat format, @ForAll long seed) {
        byte[] bytes = mangled(file(games, format).getBytes(UTF_8), new SplittableRandom(seed));
        for (RecordReader<?> reader :
                List.of(new ParsedGameReader(Input.of(bytes)), new PositionReader(Input.of(bytes)))) {
            long count = 0;
            for (FileRecord<?> item : reader) {
                assertThat(item.number()).isEqualTo(++count).isLessThanOrEqualTo(bytes.length);
                if (item instanceof FileRecord.Bad<?> bad) {
                    assertThat(bad.fault().getMessage()).isNotBlank().doesNotContain("\n");
                }
            }
            assertThat(count).isPositive();
        }
    }

    @Provide
    Arbitrary<List<Game>> files() {
        Arbitrary<String> names = Arbitraries.of(
                        "]", "[", "\"", "\\", "<script>", "(;GM[", ";)", "é墨", " ", "A", "{", "%", "\n")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        Arbitrary<Result> results = Arbitraries.oneOf(
                Arbitraries.integers().between(-64, 64).map(Result::counted),
                Arbitraries.of(
                        Result.counted(-22.87),
                        Result.wonBy(Color.WHITE, Ending.RESIGNATION),
                        Result.wonBy(Color.BLACK, Ending.TIMEOUT)));
        Arbitrary<Clock> clocks = Arbitraries.integers()
                .between(1, 10_000_000)
                .map(millis -> new Clock(Duration.ofMillis(millis), Duration.ZERO));
        return Combinators.combine(Games.any(), names, names, names, results, clocks)
                .as((game, black, white, event, result, clock) -> game.withInfo(
                        GameInfo.of(black, white, event, "").withResult(result).withClocks(clock, clock)))
                .filter(game -> !leavesOutTheEmpties(game))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    /** Such a count is read as the full one. */
    private static boolean leavesOutTheEmpties(Game game) {
        Position last = game.position();
        Result bareCount = Result.counted(last.count(Color.BLACK) - last.count(Color.WHITE));
        return last.isOver() && bareCount.equals(game.info().result());
    }

    private static byte[] mangled(byte[] bytes, SplittableRandom random) {
        for (int edits = random.nextInt(1, 6); edits > 0; edits--) {
            int at = random.nextInt(bytes.length);
            switch (random.nextInt(3)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = NOISE[random.nextInt(NOISE.length)];
                default -> {
                    int from = random.nextInt(bytes.length);
                    System.arraycopy(bytes, from, bytes, at, bytes.length - Math.max(from, at));
                }
            }
        }
        return bytes;
    }

    private static String file(List<Game> games, GameFormat format) {
        return games.stream().map(game -> format.write(game) + "\n").collect(joining());
    }

    private static List<Game> readBack(List<Game> games, GameFormat format) {
        return Games.readAll(Input.of(file(games, format))).stream()
                .map(FileRecord::get)
                .toList();
    }
}
