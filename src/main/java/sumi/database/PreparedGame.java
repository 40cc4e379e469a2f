package sumi.database;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameInfo;

/**
 * A game with all worked out that storing it needs. It is far smaller than a {@link Game}, so thousands can wait for
 * one transaction, and the file is not locked while they are read.
 *
 * @param fingerprint equal for two records of one game
 * @param info with the result on the board, if none was recorded
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PreparedGame(long fingerprint, GameInfo info, Outcome outcome, Position start, String moves, long[] entries) {
    static PreparedGame of(Game read) {
        // Most formats cannot end on a pass, and the same game must count alike from each.
        int plies = read.moves().lastIndexOf(read.lastSquare()) + 1;
        GameInfo info = read.info().withResult(read.result().orElse(null));
        Game game = read.upTo(plies).withInfo(info);
        return new PreparedGame(
                fingerprint(game),
                info,
                Outcome.of(game),
                game.start(),
                game.transcript(),
                PositionIndex.draftEntries(game));
    }

    /** Players repeat whole games, so the moves alone do not tell a game. Part of the file's format. */
    private static long fingerprint(Game game) {
        GameInfo info = game.info();
        String labels = String.join(
                "\n",
                NameTable.fold(info.black()),
                NameTable.fold(info.white()),
                NameTable.fold(info.event()),
                GameDates.numbers(info.date()));
        byte[] play = Stream.of(Symmetry.values())
                .map(symmetry -> image(game, symmetry))
                .min(Arrays::compare)
                .orElseThrow();
        MessageDigest digest = sha256();
        digest.update(play);
        return ByteBuffer.wrap(digest.digest(labels.getBytes(StandardCharsets.UTF_8)))
                .getLong();
    }

    private static byte[] image(Game game, Symmetry symmetry) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Long.BYTES + 1 + game.moves().size());
        bytes.putLong(symmetry.apply(game.start().player()))
                .putLong(symmetry.apply(game.start().opponent()))
                .put((byte) game.start().toMove().symbol());
        game.moves().forEach(move -> bytes.put((byte) symmetry.apply(move).square()));
        return bytes.array();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
