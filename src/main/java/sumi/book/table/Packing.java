package sumi.book.table;

import java.nio.ByteBuffer;

/** Numbers and bitboards in as few bytes as they need. */
final class Packing {
    private static final int LOW_BITS = 0x7F;
    private static final int MORE = 0x80;

    private Packing() {}

    /** Seven bits a byte, the lowest first. */
    static void putCount(ByteBuffer out, long count) {
        long rest = count;
        for (; (rest & ~LOW_BITS) != 0; rest >>>= 7) {
            out.put((byte) (rest | MORE));
        }
        out.put((byte) rest);
    }

    static long getCount(ByteBuffer in) {
        long count = 0;
        for (int shift = 0; ; shift += 7) {
            int part = in.get();
            count |= (long) (part & LOW_BITS) << shift;
            if ((part & MORE) == 0) {
                return count;
            }
        }
    }

    /** As a count, with 0, -1, 1, -2 as 0, 1, 2, 3. */
    static void putSigned(ByteBuffer out, int number) {
        putCount(out, Integer.toUnsignedLong((number << 1) ^ (number >> 31)));
    }

    static int getSigned(ByteBuffer in) {
        int count = (int) getCount(in);
        return (count >>> 1) ^ -(count & 1);
    }

    /** A byte that marks the rows that are not empty, and then those rows. */
    static void putSquares(ByteBuffer out, long squares) {
        int marksAt = out.position();
        int marks = 0;
        out.put((byte) 0);
        for (int row = 0; row < Long.BYTES; row++) {
            byte bits = (byte) (squares >>> (row * Byte.SIZE));
            if (bits != 0) {
                marks |= 1 << row;
                out.put(bits);
            }
        }
        out.put(marksAt, (byte) marks);
    }

    static long getSquares(ByteBuffer in) {
        long squares = 0;
        for (int marks = in.get() & 0xFF; marks != 0; marks &= marks - 1) {
            squares |= (in.get() & 0xFFL) << (Integer.numberOfTrailingZeros(marks) * Byte.SIZE);
        }
        return squares;
    }

    /** The lowest {@code count} bits, in whole bytes. */
    static void putBits(ByteBuffer out, long bits, int count) {
        for (int shift = 0; shift < count; shift += Byte.SIZE) {
            out.put((byte) (bits >>> shift));
        }
    }

    static long getBits(ByteBuffer in, int count) {
        long bits = 0;
        for (int shift = 0; shift < count; shift += Byte.SIZE) {
            bits |= (in.get() & 0xFFL) << shift;
        }
        return bits;
    }
}
