package sumi.game.format.json;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.format.syntax.BoardLine;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;

/** A game of Othello Quest: {@code {"players":[{"name":"Ann"},...],"position":{"moves":[{"m":"f5","t":850},...]}}}. */
final class QuestJson {
    static final String NAMES = "players|name|id|created|position|size|startPos|moves|[mts]";

    private static final String MOVES = "/position/moves";

    private QuestJson() {}

    static Optional<Game> gameIn(JsonValues json) {
        if (!json.has(MOVES)) {
            return Optional.empty();
        }
        String size = json.text("/position/size");
        if (!size.matches("8?")) {
            throw new BadInputException("the board's size is " + MoveText.quoted(size) + ", and only 8x8 is supported");
        }
        BoardLine opening = BoardLine.of(json.text("/position/startPos"));
        GameBuilder game = new GameBuilder(opening.start());
        MoveText.parse(opening.rest()).playOn(game);
        MoveText.parse(json.text(MOVES)).playOn(game);
        String status = "";
        for (int index = 0; json.has(MOVES + "/" + index); index++) {
            String entry = MOVES + "/" + index;
            String square = json.text(entry + "/m", json.text(entry));
            status = json.text(entry + "/s", status);
            if (!square.isEmpty()) {
                long millis =
                        FileNumbers.decimal(json.text(entry + "/t")).orElse(0.0).longValue();
                Move.tryParse(square.equals("-") ? "pass" : square)
                        .ifPresentOrElse(
                                move -> game.replay(move, Duration.ofMillis(Math.max(0, millis))),
                                () -> game.refuseWord(square));
            } else if (index == 0 && status.isEmpty()) {
                throw game.fault("it has no square under \"m\"");
            }
        }
        String day = json.text("/created").split("T", 2)[0];
        return Optional.of(game.build(GameInfo.of(player(json, 0), player(json, 1), "", day)
                .withResult(result(status, game.position().toMove()))));
    }

    /** {@code LOSE:RESIGN} and its like speak of the side to move. After {@code SCORE:12}, the board has the count. */
    private static @Nullable Result result(String status, Color toMove) {
        Ending ending = status.contains("TIME") ? Ending.TIMEOUT : Ending.RESIGNATION;
        if (status.startsWith("LOSE") || status.startsWith("WIN")) {
            return Result.wonBy(status.startsWith("WIN") ? toMove : toMove.opponent(), ending);
        }
        return status.startsWith("DRAW") ? Result.counted(0) : null;
    }

    private static String player(JsonValues json, int index) {
        return json.text("/players/" + index + "/name", json.text("/players/" + index + "/id"));
    }
}
