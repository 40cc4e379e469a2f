package sumi.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.io.BadInputException;
import sumi.io.SealedFormat;

final class RowMigrationTest {
    private static final SealedFormat VERSION_1 = new SealedFormat("SUMIEVAL", 1, "weights");
    private static final int VERSION_1_BYTES = 11_241_168;

    @TempDir
    Path folder;

    /** The expected scores are those that commit f67ceec gives with the same file. */
    @Test
    void weightsOfVersion1ScoreAsTheyAlwaysDid() {
        Path file = folder.resolve("old.weights");
        VERSION_1.write(file, randomContent());
        Weights weights = Weights.read(file);

        assertThat(scoresAlongAGame(weights)).containsExactly(-42, 58, 292, 33, -70, 34, -164, 88, 43, 192, 179, -247);
        assertThat(weights.searchError().endgame()).containsExactly(6.0, 7.0, 8.0, 9.0);
    }

    @Test
    void aFileOfVersion1WithAnotherLengthIsDamaged() {
        Path file = folder.resolve("old.weights");
        VERSION_1.write(file, randomContent().position(VERSION_1_BYTES - 1));
        assertThatThrownBy(() -> Weights.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("old.weights", "damaged");
    }

    /** The rows are large enough to saturate, so the order in which they are added shows too. */
    private static ByteBuffer randomContent() {
        Random random = new Random(1);
        ByteBuffer bytes = SealedFormat.allocate(VERSION_1_BYTES);
        for (int i = 0; i < 174_967 * 64; i++) {
            bytes.put((byte) (random.nextInt(200) - 100));
        }
        for (int i = 0; i < 65 * 64; i++) {
            bytes.putShort((short) (random.nextInt(200) - 300));
        }
        for (int i = 0; i < 16 * 545; i++) {
            bytes.putInt(random.nextInt(600) - 300);
        }
        for (int term = 0; term < 10; term++) {
            bytes.putDouble(term);
        }
        return bytes;
    }

    private static List<Integer> scoresAlongAGame(Weights weights) {
        Evaluator evaluator = new Evaluator(weights.network());
        Random random = new Random(2);
        List<Integer> scores = new ArrayList<>();
        Position position = Position.START;
        for (int ply = 0; ply < 56; ply++) {
            if (ply % 5 == 0) {
                evaluator.set(position.player(), position.opponent());
                scores.add(evaluator.evaluate(position.player(), position.opponent()));
            }
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return scores;
    }
}
