package sumi.eval;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.SealedInput;

/** A {@link WeightsFile}, ready for a search: a network, and how far searches with it stray. */
public final class Weights {
    private static final String BUNDLED = "sumi.weights";

    private static @Nullable Weights bundled;

    private final Network network;
    private final SearchError searchError;
    private final int checksum;

    private Weights(SealedInput file) {
        checksum = file.checksum();
        SealedInput content = WeightsMigration.toCurrent(file);
        network = new Network(WeightsFile.readLayout(content), content);
        searchError = WeightsFile.readEnd(content);
    }

    /** The weights in the jar, loaded once. */
    public static synchronized Weights bundled() {
        if (bundled == null) {
            bundled = load();
        }
        return bundled;
    }

    public static Weights read(Path path) {
        return WeightsFile.FORMAT.readSince(1, path, Weights::new);
    }

    public Network network() {
        return network;
    }

    public SearchError searchError() {
        return searchError;
    }

    /** The file's CRC-32C, as eight hex digits. */
    public String checksum() {
        return HexFormat.of().toHexDigits(checksum);
    }

    private static Weights load() {
        try (InputStream in = Weights.class.getResourceAsStream(BUNDLED)) {
            if (in == null) {
                throw new BadInputException("this build has no " + BUNDLED);
            }
            return new Weights(WeightsFile.FORMAT.open(1, BUNDLED, in));
        } catch (IOException e) {
            throw FileErrors.reading(BUNDLED, e);
        }
    }
}
