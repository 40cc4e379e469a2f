package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.eval.Block.WIDTH;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.eval.Block;
import sumi.eval.SearchError;
import sumi.eval.WeightsFile;
import sumi.io.SealedFormat;

final class CheckpointTest {
    @TempDir
    Path folder;

    /** The sizes are those of the files that commits f67ceec and 0b8901c write. */
    @ParameterizedTest
    @CsvSource({"1, 174967, 45542992, 11241168", "2, 221309, 57591912, 14207056"})
    void anOlderVersionIsMigratedAsItsWeightsAre(int version, int rows, int checkpointBytes, int weightsBytes) {
        ByteBuffer weights = SealedFormat.allocate(weightsBytes);
        ByteBuffer content = SealedFormat.allocate(checkpointBytes).putInt(7).put(new byte[48]);
        for (int i = 0; i < rows * WIDTH; i++) {
            byte value = (byte) (i / WIDTH % 251);
            weights.put(value);
            content.putFloat((float) value / Block.SUM_ONE);
        }
        for (int row = 0; row < rows; row++) {
            content.putFloat(0.25f);
        }
        weights.putShort((short) Block.SUM_ONE);
        content.putFloat(1);
        new SealedFormat("SUMIEVAL", version, "weights")
                .write(folder.resolve("weights"), weights.position(weights.limit()));
        new SealedFormat("SUMICKPT", version, "checkpoint")
                .write(folder.resolve("old"), content.position(content.limit()));

        Checkpoint checkpoint = Checkpoint.read(folder.resolve("old"));

        assertThat(checkpoint.rounds()).isEqualTo(7);
        assertThat(Quantiser.quantise(checkpoint.model(), SearchError.UNMEASURED)
                        .network())
                .isEqualTo(WeightsFile.read(folder.resolve("weights")).network());
    }
}
