package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.eval.Network.WIDTH;
import static sumi.eval.RowMigration.OLD_ROWS;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.eval.Network;
import sumi.eval.Weights;
import sumi.io.SealedFormat;

final class CheckpointTest {
    private static final int VERSION_1_BYTES = 45_542_992;
    private static final int VERSION_1_WEIGHTS_BYTES = 11_241_168;

    @TempDir
    Path folder;

    @Test
    void version1IsMigratedAsItsWeightsAre() {
        ByteBuffer weights = SealedFormat.allocate(VERSION_1_WEIGHTS_BYTES);
        ByteBuffer content = SealedFormat.allocate(VERSION_1_BYTES).putInt(7).put(new byte[48]);
        for (int i = 0; i < OLD_ROWS * WIDTH; i++) {
            byte value = (byte) (i / WIDTH % 251);
            weights.put(value);
            content.putFloat((float) value / Network.SUM_ONE);
        }
        for (int row = 0; row < OLD_ROWS; row++) {
            content.putFloat(0.25f);
        }
        weights.putShort((short) Network.SUM_ONE);
        content.putFloat(1);
        new SealedFormat("SUMIEVAL", 1, "weights").write(folder.resolve("weights"), weights.position(weights.limit()));
        new SealedFormat("SUMICKPT", 1, "checkpoint").write(folder.resolve("old"), content.position(content.limit()));

        Checkpoint checkpoint = Checkpoint.read(folder.resolve("old"));

        assertThat(checkpoint.rounds()).isEqualTo(7);
        assertThat(Quantiser.quantise(checkpoint.model())).isEqualTo(Weights.networkBytes(folder.resolve("weights")));
        float[] scales = checkpoint.model().rateScales;
        assertThat(Arrays.copyOf(scales, OLD_ROWS)).containsOnly(0.25f);
        assertThat(scales).as("the new rows learn at the full rate").endsWith(1);
    }
}
