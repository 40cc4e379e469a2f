package sumi.lab.train;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import sumi.board.Kernels;
import sumi.board.Move;
import sumi.board.Position;
import sumi.io.SealedFormat;

/**
 * Self-play games, kept as they are in their file: three bytes a position, so that hundreds of millions fit in memory.
 *
 * <p>A game is its first position's two bitboards, the number of its plies, and for each ply the move and the search's
 * score before it. Passes are not plies.
 */
final class GameBatch {
    private static final SealedFormat FORMAT = new SealedFormat("SUMIDATA", 2, "training data");
    private static final int START_BYTES = 2 * Long.BYTES;
    private static final int HEADER_BYTES = START_BYTES + 1;
    private static final int PLY_BYTES = 1 + Short.BYTES;
    private static final int SQUARE_MASK = 63;

    /** Set in a move's byte if what follows the move says more of the position than its own score does. */
    private static final int LOOKS_AHEAD = 64;

    private final ByteBuffer bytes;
    private final int[] gameOffsets;

    /**
     * A position in which the mover has a move, and what self-play did there.
     *
     * @param score the search's, in {@link sumi.eval.Score} units
     * @param looksAhead whether the move was the search's choice, and the score only an estimate
     */
    record Ply(Position position, Move move, int score, boolean looksAhead) {}

    private GameBatch(String name, ByteBuffer bytes) {
        IntStream.Builder offsets = IntStream.builder();
        int offset = 0;
        for (; offset + HEADER_BYTES <= bytes.limit(); offset += HEADER_BYTES + PLY_BYTES * plies(bytes, offset)) {
            offsets.add(offset);
        }
        if (offset != bytes.limit()) {
            throw FORMAT.damaged(name);
        }
        this.bytes = bytes;
        this.gameOffsets = offsets.build().toArray();
    }

    static GameBatch read(Path path) {
        return FORMAT.readSince(1, path, file -> {
            ByteBuffer content = file.finish();
            return new GameBatch(path.toString(), file.version() == 1 ? migrate(path, content) : content);
        });
    }

    /** No game may be empty. */
    static void write(Path path, List<List<Ply>> games) {
        ByteBuffer content = SealedFormat.allocate(games.stream()
                .mapToInt(game -> HEADER_BYTES + PLY_BYTES * game.size())
                .sum());
        for (List<Ply> game : games) {
            Position start = game.getFirst().position();
            content.putLong(start.player()).putLong(start.opponent()).put((byte) game.size());
            for (Ply ply : game) {
                content.put((byte) (ply.move().square() | (ply.looksAhead() ? LOOKS_AHEAD : 0)));
                content.putShort((short) ply.score());
            }
        }
        FORMAT.write(path, content);
    }

    int games() {
        return gameOffsets.length;
    }

    int positions() {
        return (bytes.limit() - HEADER_BYTES * games()) / PLY_BYTES;
    }

    /** Adds a game's positions, labelled by TD(lambda): each label blends its own score with the next label. */
    void unpack(int game, double lambda, Samples samples) {
        int offset = gameOffsets[game];
        int plies = plies(bytes, offset);
        int first = samples.size();
        long player = bytes.getLong(offset);
        long opponent = bytes.getLong(offset + Long.BYTES);
        long followedByPass = 0;
        for (int ply = 0, at = offset + HEADER_BYTES; ply < plies; ply++, at += PLY_BYTES) {
            samples.add(player, opponent, bytes.getShort(at + 1));
            int square = bytes.get(at) & SQUARE_MASK;
            long flips = Kernels.active().flips(square, player, opponent);
            long mover = player ^ flips ^ (1L << square);
            long other = opponent ^ flips;
            boolean passes = Kernels.active().mobility(other, mover) == 0;
            followedByPass |= passes ? 1L << ply : 0;
            player = passes ? mover : other;
            opponent = passes ? other : mover;
        }
        for (int ply = plies - 2; ply >= 0; ply--) {
            if ((bytes.get(offset + HEADER_BYTES + ply * PLY_BYTES) & LOOKS_AHEAD) != 0) {
                int next = samples.label(first + ply + 1);
                int later = (followedByPass >>> ply & 1) != 0 ? next : -next;
                samples.relabel(
                        first + ply, (int) Math.round((1 - lambda) * samples.label(first + ply) + lambda * later));
            }
        }
    }

    /** The first games' positions, until there are {@code enough}. */
    Samples firstSamples(int enough, double lambda) {
        Samples samples = new Samples();
        for (int game = 0; game < games() && samples.size() < enough; game++) {
            unpack(game, lambda, samples);
        }
        return samples;
    }

    private static int plies(ByteBuffer bytes, int offset) {
        return Byte.toUnsignedInt(bytes.get(offset + START_BYTES));
    }

    /** Version 1 held loose positions, then their labels. Each becomes a game of one ply, whose move leads nowhere. */
    private static ByteBuffer migrate(Path path, ByteBuffer old) {
        int count = old.remaining() / (START_BYTES + Short.BYTES);
        if (old.remaining() != count * (START_BYTES + Short.BYTES)) {
            throw FORMAT.damaged(path.toString());
        }
        ByteBuffer games = SealedFormat.allocate(count * (HEADER_BYTES + PLY_BYTES));
        for (int index = 0; index < count; index++) {
            games.putLong(old.getLong()).putLong(old.getLong()).put((byte) 1);
            games.put((byte) 0).putShort(old.getShort(count * START_BYTES + index * Short.BYTES));
        }
        return games.flip();
    }
}
