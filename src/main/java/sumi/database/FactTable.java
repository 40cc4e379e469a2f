package sumi.database;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sumi.board.Color;

/**
 * What filters and counts need to know of each game, packed by the block. The start position asks about every game,
 * and a row of SQL for each would take too long.
 */
final class FactTable {
    private static final int BLACK = 0;
    private static final int WHITE = 1;
    private static final int EVENT = 2;
    private static final int YEAR_AND_OUTCOME = 3;
    private static final int INTS_A_GAME = 4;
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final SqliteFile file;
    private final BlobTable blocks;
    private final Map<Integer, ByteArrayOutputStream> unwritten = new TreeMap<>();

    /** The facts of one block's games, by row. Players and events are numbers of their {@link NameTable}. */
    static final class Facts {
        private final int[] ints;

        private Facts(int[] ints) {
            this.ints = ints;
        }

        int player(int row, Color side) {
            return ints[row * INTS_A_GAME + (side == Color.BLACK ? BLACK : WHITE)];
        }

        int event(int row) {
            return ints[row * INTS_A_GAME + EVENT];
        }

        int year(int row) {
            return ints[row * INTS_A_GAME + YEAR_AND_OUTCOME] >> Byte.SIZE;
        }

        Outcome outcome(int row) {
            return OUTCOMES.get(ints[row * INTS_A_GAME + YEAR_AND_OUTCOME] & 0xFF);
        }
    }

    FactTable(SqliteFile file) {
        this.file = file;
        blocks = new BlobTable(file, "fact_block");
    }

    /** Games come in the order of their numbers. It takes effect with {@link #write}. */
    void add(int game, int black, int white, int event, int year, Outcome outcome) {
        ByteBuffer facts = ByteBuffer.allocate(INTS_A_GAME * Integer.BYTES);
        facts.putInt(black).putInt(white).putInt(event).putInt(year << Byte.SIZE | OUTCOMES.indexOf(outcome));
        unwritten
                .computeIfAbsent(Blocks.blockOf(game), _ -> new ByteArrayOutputStream())
                .writeBytes(facts.array());
    }

    void write() {
        unwritten.forEach((block, bytes) -> blocks.append(block, bytes.toByteArray()));
        unwritten.clear();
    }

    /** Refuses the file unless the block has that many games. */
    Facts read(int block, int games) {
        IntBuffer stored = ByteBuffer.wrap(blocks.read(block)).asIntBuffer();
        int[] ints = new int[games * INTS_A_GAME];
        if (stored.remaining() != ints.length) {
            throw file.damaged();
        }
        stored.get(ints);
        return new Facts(ints);
    }

    void verify() {
        blocks.verify();
    }
}
