package sumi.database;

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
    private static final int BYTES_A_GAME = INTS_A_GAME * Integer.BYTES;

    /** Stands for each name of a game that was removed. Names are numbered from 1. */
    private static final int NOBODY = 0;

    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final SqliteFile file;
    private final BlobTable blocks;
    private final Map<Integer, ByteBuffer> unwritten = new TreeMap<>();

    /** The facts of one block's games, by row. Players and events are numbers of their {@link NameTable}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Facts(int[] ints) {

        boolean isRemoved(int row) {
            return event(row) == NOBODY;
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

    /** The highest number that a game ever had. */
    int lastGame() {
        return file.integer(
                "SELECT id * ? + length(bytes) / ? FROM fact_block ORDER BY id DESC LIMIT 1",
                Blocks.GAMES_IN_A_BLOCK,
                BYTES_A_GAME);
    }

    /** It takes effect with {@link #write}. */
    void put(int game, int black, int white, int event, int year, Outcome outcome) {
        ByteBuffer block = unwritten.computeIfAbsent(
                Blocks.blockOf(game),
                id -> ByteBuffer.allocate(Blocks.GAMES_IN_A_BLOCK * BYTES_A_GAME)
                        .put(blocks.read(id)));
        int end = block.position();
        block.position(Blocks.rowOf(game) * BYTES_A_GAME);
        block.putInt(black).putInt(white).putInt(event).putInt(year << Byte.SIZE | OUTCOMES.indexOf(outcome));
        block.position(Math.max(end, block.position()));
    }

    void remove(int game) {
        put(game, NOBODY, NOBODY, NOBODY, GameDates.NO_YEAR, Outcome.UNKNOWN);
    }

    void write() {
        unwritten.forEach((id, block) -> {
            byte[] used = new byte[block.position()];
            block.get(0, used);
            blocks.write(id, used);
        });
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
        if (lastGame() < new GameTable(file).highestNumber()) {
            throw file.damaged();
        }
    }
}
