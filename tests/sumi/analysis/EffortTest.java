package sumi.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.PositionReader;
import sumi.io.Input;
import sumi.io.Shard;
import sumi.search.Limits;
import sumi.search.TimeControl;

final class EffortTest {
    @Test
    void aLonePositionIsLongToSolveFrom22Empties() {
        assertThat(Effort.SOLVING.isLong(withEmpties(21))).isFalse();
        assertThat(Effort.SOLVING.isLong(withEmpties(22))).isTrue();
    }

    @Test
    void aSearchIsLongByItsLevelAndNotOnAClock() {
        Limits timed = Limits.of(new TimeControl.PerMove(Duration.ofMillis(50)));

        assertThat(Effort.of(Limits.ofLevel(10), 0).isLong(Position.START)).isFalse();
        assertThat(Effort.of(Limits.ofLevel(24), 0).isLong(Position.START)).isTrue();
        assertThat(Effort.of(Limits.ofLevel(24), 0).isLong(withEmpties(12))).isFalse();
        assertThat(Effort.of(timed, 0).isLong(Position.START)).isFalse();
    }

    @Test
    void aWholeGameIsLongToReviewAndAnOpeningIsNot() {
        Game game = Game.NEW;
        while (!game.position().isOver()) {
            game = game.play(game.position().legalMoves().getFirst());
        }
        Effort review = Effort.of(Limits.ofLevel(12), 20);

        assertThat(review.isLong(game)).isTrue();
        assertThat(review.isLong(game.upTo(10))).isFalse();
    }

    @Test
    void aFilesPositionsAddUpAndAreAllStillThereToRead(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("five"), Collections.nCopies(5, withEmpties(20).toString()));

        try (PositionReader reader = new PositionReader(Input.open(file))) {
            assertThat(Effort.SOLVING.isLong(reader, Shard.WHOLE)).isTrue();
            assertThat(Effort.SOLVING.isLong(reader, new Shard(1, 2))).isFalse();
            assertThat(reader.iterator()).toIterable().hasSize(5);
        }
    }

    @Test
    void whatCanBeReadOnlyOnceIsNotReadAhead() {
        InputStream pipe = new ByteArrayInputStream(withEmpties(30).toString().getBytes(UTF_8));
        try (PositionReader reader = new PositionReader(Input.open("-", pipe))) {
            assertThat(Effort.SOLVING.isLong(reader, Shard.WHOLE)).isFalse();
            assertThat(reader.hasMore()).isTrue();
            assertThat(reader.foundNone()).isFalse();
        }
    }

    private static Position withEmpties(int empties) {
        return Position.parse("-".repeat(empties) + "O" + "X".repeat(63 - empties) + " X");
    }
}
