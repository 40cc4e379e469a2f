package sumi.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.io.BadInputException;

final class WeightsTest {
    private static final Path BUNDLED = Path.of("src/main/resources/sumi/eval/sumi.weights");

    @TempDir
    Path folder;

    @Test
    void theBundledFileIsSmallAndIsTheOneInUse() throws IOException {
        assertThat(Files.size(BUNDLED)).isLessThan(40_000_000);
        assertThat(Weights.read(BUNDLED).checksum()).isEqualTo(Weights.bundled().checksum());
    }

    @Test
    void newMarginsLeaveTheNetworkAlone() throws IOException {
        Path copy = Files.copy(BUNDLED, folder.resolve("copy"));
        SearchError error = new SearchError(List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0), List.of(7.0, 8.0, 9.0, 10.0));
        WeightsFile.read(copy).with(error).write(copy);
        Weights weights = Weights.read(copy);
        assertThat(weights.searchError()).isEqualTo(error);
        assertThat(WeightsFile.read(copy).network())
                .isEqualTo(WeightsFile.read(BUNDLED).network());
    }

    @Test
    void aBadFileIsRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(BUNDLED);
        assertRefused(new byte[0], "not a Sumi weights file");
        assertRefused(Arrays.copyOf(whole, 12), "truncated");
        assertRefused(Arrays.copyOf(whole, whole.length - 1), "truncated");
        assertRefused(Arrays.copyOf(whole, whole.length + 1), "damaged");
        whole[whole.length / 2] ^= 1;
        assertRefused(whole, "damaged");
        whole[8] = 99;
        assertRefused(whole, "newer");
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.weights"), content);
        assertThatThrownBy(() -> Weights.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("bad.weights", cause);
    }
}
