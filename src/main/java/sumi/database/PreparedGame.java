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
 * @param fingerprint equal for two records of one game, whatever names they have
 * @param info with the result on the board, if none was recorded
 * @param startsFile whether it is the first of its file
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PreparedGame(
        long fingerprint,
        GameInfo info,
        Outcome outcome,
        Position start,
        String moves,
        long[] entries,
        boolean startsFile) {
    static PreparedGame of(Game read, boolean startsFile) {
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
                PositionIndex.draftEntries(game),
                startsFile);
    }

    /** Of the moves, however turned, and the day. Part of the file's format. */
    static long fingerprint(Game game) {
        String date = GameDates.day(game.info().date());
        byte[] play = Stream.of(Symmetry.values())
                .map(symmetry -> image(game, symmetry))
                .min(Arrays::compare)
                .orElseThrow();
        MessageDigest digest = sha256();
        digest.update(play);
        return ByteBuffer.wrap(digest.digest(date.getBytes(StandardCharsets.UTF_8)))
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
