package sumi.eval;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import sumi.io.BadInputException;

/**
 * The size of a {@link Network}, which its file names.
 *
 * @param width the lanes of all its blocks together. A search's time grows with it.
 * @param copies of each small table. The first doubling parts even numbers of empty squares from odd ones, and each further
 *     one parts earlier stages from later ones. A position reads one copy, so they cost a search only room in the cache.
 */
public record Dimensions(int width, int copies) {
    public static final Dimensions SMALLEST = new Dimensions(Block.WIDTH, 1);
    public static final int BYTES = 2 * Integer.BYTES;

    private static final int MAX_WIDTH = 4 * Block.WIDTH;

    public Dimensions {
        if (width < Block.WIDTH || width > MAX_WIDTH || width % Block.WIDTH != 0) {
            throw new BadInputException("the width must be 64, 128, 192 or 256, not " + width);
        }
        if (copies < 1 || Network.HEADS % copies != 0) {
            throw new BadInputException("the number of copies must be 1, 2, 4, 8 or 16, not " + copies);
        }
    }

    /** Empty if the bytes name none. */
    public static Optional<Dimensions> read(ByteBuffer bytes) {
        try {
            return Optional.of(new Dimensions(bytes.getInt(), bytes.getInt()));
        } catch (BadInputException | BufferUnderflowException _) {
            return Optional.empty();
        }
    }

    public void write(ByteBuffer bytes) {
        bytes.putInt(width).putInt(copies);
    }

    public int blocks() {
        return width / Block.WIDTH;
    }

    int copiesOf(InputTable table) {
        return table.isSmall() ? copies : 1;
    }

    /** The copy of a table that a position reads. */
    int copy(InputTable table, int empties) {
        return copiesOf(table) == 1 ? 0 : 2 * (Network.stage(empties) * copies / Network.HEADS) + (empties & 1);
    }
}
