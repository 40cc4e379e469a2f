package sumi.eval;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.SealedFormat;

/** A weights file: a network, and how far searches with it stray. */
public final class Weights {
    private static final SealedFormat FORMAT = new SealedFormat("SUMIEVAL", 2, "weights");
    private static final String BUNDLED = "sumi.weights";
    private static final int ERROR_BYTES = (SearchError.MIDGAME_TERMS + SearchError.ENDGAME_TERMS) * Double.BYTES;

    private static @Nullable Weights bundled;

    private final Network network;
    private final SearchError searchError;
    private final int checksum;

    private Weights(String name, SealedFormat.Content file) {
        checksum = SealedFormat.checksum(file.bytes());
        ByteBuffer content = current(name, file);
        network = new Network(content);
        searchError = new SearchError(
                doubles(content, SearchError.MIDGAME_TERMS), doubles(content, SearchError.ENDGAME_TERMS));
    }

    /** The weights in the jar, loaded once. */
    public static synchronized Weights bundled() {
        if (bundled == null) {
            bundled = load();
        }
        return bundled;
    }

    public static Weights read(Path path) {
        return new Weights(path.toString(), FORMAT.readSince(1, path));
    }

    /** Writes a file from the {@link Network#BYTES} bytes of a network. */
    public static void write(Path path, ByteBuffer network, SearchError searchError) {
        ByteBuffer content = SealedFormat.allocate(Network.BYTES + ERROR_BYTES).put(network);
        searchError.midgame().forEach(content::putDouble);
        searchError.endgame().forEach(content::putDouble);
        FORMAT.write(path, content);
    }

    /** The {@link Network#BYTES} bytes of a file's network. */
    public static ByteBuffer networkBytes(Path path) {
        return current(path.toString(), FORMAT.readSince(1, path)).limit(Network.BYTES);
    }

    /** Gives a file new ProbCut margins, and leaves its network alone. */
    public static void rewrite(Path path, SearchError searchError) {
        write(path, networkBytes(path), searchError);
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

    /** A file's content in today's layout. */
    private static ByteBuffer current(String name, SealedFormat.Content file) {
        int missingRows = file.version() == 1 ? Features.DISTINCT_ROWS - RowMigration.OLD_ROWS : 0;
        if (file.bytes().remaining() + missingRows * Network.WIDTH != Network.BYTES + ERROR_BYTES) {
            throw FORMAT.damaged(name);
        }
        if (missingRows == 0) {
            return file.bytes();
        }
        ByteBuffer migrated = SealedFormat.allocate(Network.BYTES + ERROR_BYTES);
        RowMigration.copy(file.bytes(), migrated, Network.WIDTH);
        return migrated.put(file.bytes()).flip();
    }

    private static List<Double> doubles(ByteBuffer content, int count) {
        List<Double> values = new ArrayList<>();
        while (values.size() < count) {
            values.add(content.getDouble());
        }
        return values;
    }

    private static Weights load() {
        try (InputStream in = Weights.class.getResourceAsStream(BUNDLED)) {
            if (in == null) {
                throw new BadInputException("this build has no " + BUNDLED);
            }
            return new Weights(BUNDLED, FORMAT.readSince(1, BUNDLED, in));
        } catch (IOException e) {
            throw FileErrors.reading(BUNDLED, e);
        }
    }
}
