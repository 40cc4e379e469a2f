package sumi.game.format.json;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.pgn.PgnResult;
import sumi.game.format.syntax.BitboardPair;
import sumi.game.format.syntax.GameBuilder;
import sumi.io.BadInputException;

/** A game that Egaroucid saved: each position under its number of discs, with the move that led there. */
final class EgaroucidJson {
    static final String NAMES = "\\d\\d?|board_(player|opponent)|player|policy|(black|white)_(player|discs)|date";

    private EgaroucidJson() {}

    static Optional<Game> gameIn(JsonValues json) {
        List<String> entries = IntStream.rangeClosed(1, 64)
                .mapToObj(discs -> "/" + discs)
                .filter(json::has)
                .toList();
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        GameBuilder game = new GameBuilder(position(json, entries.getFirst()));
        for (String entry : entries.subList(1, entries.size())) {
            String bit = json.text(entry + "/policy");
            if (!bit.matches("[1-5]?\\d|6[0-3]")) {
                throw game.fault("position " + entry.substring(1) + " names no move that led to it");
            }
            game.replay(new Move(63 - Integer.parseInt(bit)), Duration.ZERO);
            Position saved = position(json, entry);
            if (!game.isBroken()
                    && !game.position().equals(saved)
                    && !game.position().equals(saved.withTurnPassed())) {
                throw new BadInputException("position " + entry.substring(1) + " does not follow from its move");
            }
        }
        String count = json.text("/black_discs") + "-" + json.text("/white_discs");
        GameInfo info = GameInfo.of(json.text("/black_player"), json.text("/white_player"), "", json.text("/date"));
        return Optional.of(game.build(info.withResult(PgnResult.parse(count, "", game.position()))));
    }

    private static Position position(JsonValues json, String entry) {
        try {
            return BitboardPair.position(
                    Long.parseUnsignedLong(json.text(entry + "/board_player")),
                    Long.parseUnsignedLong(json.text(entry + "/board_opponent")),
                    Integer.parseInt(json.text(entry + "/player")) == 0 ? Color.BLACK : Color.WHITE);
        } catch (NumberFormatException e) {
            throw new BadInputException("position " + entry.substring(1) + " lacks its boards or its player", e);
        }
    }
}
