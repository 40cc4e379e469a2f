package sumi.eval;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sumi.io.SealedFormat;
import sumi.io.SealedInput;

/**
 * What a weights file holds, as the trainer reads and writes it.
 *
 * @param network the {@link RowLayout#bytes} bytes of a {@link Network}
 */
public record WeightsFile(RowLayout layout, ByteBuffer network, SearchError searchError) {
    static final SealedFormat FORMAT = new SealedFormat("SUMIEVAL", 3, "weights");

    private static final int ERROR_BYTES = (SearchError.MIDGAME_TERMS + SearchError.ENDGAME_TERMS) * Double.BYTES;

    public static WeightsFile read(Path path) {
        return FORMAT.readSince(1, path, file -> {
            SealedInput content = WeightsMigration.toCurrent(file);
            RowLayout layout = readLayout(content);
            return new WeightsFile(layout, content.read(layout.bytes()), readEnd(content));
        });
    }

    /** Reads what comes before the network. */
    static RowLayout readLayout(SealedInput content) {
        RowLayout layout =
                new RowLayout(Dimensions.read(content.read(Dimensions.BYTES)).orElseThrow(content::damaged));
        if (content.remaining() != layout.bytes() + ERROR_BYTES) {
            throw content.damaged();
        }
        return layout;
    }

    /** Reads what comes after it. */
    static SearchError readEnd(SealedInput content) {
        ByteBuffer end = content.finish();
        return new SearchError(doubles(end, SearchError.MIDGAME_TERMS), doubles(end, SearchError.ENDGAME_TERMS));
    }

    /** A view of its own for each reader. */
    @Override
    public ByteBuffer network() {
        return network.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    public Network toNetwork() {
        return new Network(layout, SealedInput.of(FORMAT, "", network));
    }

    public WeightsFile with(SearchError measured) {
        return new WeightsFile(layout, network, measured);
    }

    public void write(Path path) {
        ByteBuffer content = SealedFormat.allocate(Dimensions.BYTES + layout.bytes() + ERROR_BYTES);
        layout.dimensions().write(content);
        content.put(network());
        searchError.midgame().forEach(content::putDouble);
        searchError.endgame().forEach(content::putDouble);
        FORMAT.write(path, content);
    }

    private static List<Double> doubles(ByteBuffer content, int count) {
        return Stream.generate(content::getDouble).limit(count).toList();
    }
}
