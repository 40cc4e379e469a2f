package sumi.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.cli.Run;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.protocol.Sessions;
import sumi.search.Limits;
import sumi.search.StopSignal;

class OpeningSourceTest {
    @Test
    void drawsFromAFilesVariationsToo(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lines.pgn"), "[Event \"x\"]\n1. f5 d6 (1... f6) *");
        OpeningSource source = OpeningSource.parse(file.toString());
        Random random = new Random(1);
        assertThat(Stream.generate(() -> source.draw(random).transcript()).limit(20))
                .containsOnly("f5d6", "f5f6");
    }

    @Test
    void takesANameInAnySpellingOrMoves() {
        assertThat(Stream.of("Leader's Tiger", "leaders-tiger", "LEADER’S TIGER opening", "1. f5 d6 2. c3 d3 c4f4e6"))
                .map(text -> OpeningSource.parse(text).draw(new Random(0)))
                .allMatch(game -> game.transcript().equals("f5d6c3d3c4f4e6") && game.imposedPlies() == 7);
        assertThatThrownBy(() -> OpeningSource.parse("tigger")).hasMessageContaining("'tigger' is no file");
        assertThatThrownBy(() -> OpeningSource.parse("f5a1")).hasMessageContaining("illegal move a1");
    }

    @Test
    void aRandomOpeningIsEvenAndRepeatable() {
        Game game = OpeningSource.RANDOM.draw(new Random(3));
        assertThat(game.imposedPlies()).isEqualTo(8);
        assertThat(game).isEqualTo(OpeningSource.RANDOM.draw(new Random(3)));
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            assertThat(engine.search(game.position(), Limits.ofLevel(10), 1, new StopSignal(), _ -> {})
                            .score())
                    .isBetween(-2.0, 2.0);
        }
    }

    @Test
    void drawsFromAFileAndRefusesAFinishedGame(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("xot.txt"), "f5d6\r\n\r\nF5F6\r\n");
        OpeningSource source = OpeningSource.parse(file.toString());
        Random random = new Random(0);
        assertThat(Stream.generate(() -> source.draw(random).transcript()).limit(20))
                .containsOnly("f5d6", "f5f6");
        Files.writeString(file, "f5d6\n" + Sessions.WIPEOUT);
        assertThatThrownBy(() -> OpeningSource.parse(file.toString())).hasMessageContainingAll("game 2", "is over");
    }

    @Test
    void theFlagSetsWhereEachNewGameStarts() {
        String commands = "moves\nnew cow\nmoves\nnew tigger\nmoves\nnew\nmoves\nnew none\nf5\nmoves";
        assertThat(Run.withInput(commands, "console", "--opening", "parallel", "--hash", "1")
                        .out())
                .matches("f5f4\nf5f6e6f4e3\nerror: .*\nf5f6e6f4e3\nf5f4\nf5\n");
    }
}
