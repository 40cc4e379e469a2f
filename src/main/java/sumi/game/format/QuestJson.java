package sumi.game.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** A game of Othello Quest: {@code {"players":[{"name":"Ann"},...],"position":{"moves":[{"m":"f5","t":850},...]}}}. */
final class QuestJson {
    private static final int MAX_VALUES = 10_000;
    private static final String MOVES = "/position/moves";

    /** Every value under its JSON pointer. An object or an array is an empty text. */
    private final Map<String, String> values = new HashMap<>();

    private QuestJson() {}

    /** Reads the object that comes next. */
    static Game read(TextReader text) {
        QuestJson json = new QuestJson();
        try (JsonParser parser = new JsonFactory().createParser(text.asReader())) {
            do {
                JsonToken token = parser.nextToken();
                if (token != JsonToken.FIELD_NAME && json.values.size() < MAX_VALUES) {
                    String value = token.isScalarValue() && token != JsonToken.VALUE_NULL ? parser.getText() : "";
                    json.values.put(parser.getParsingContext().pathAsPointer().toString(), value);
                }
            } while (!parser.getParsingContext().inRoot());
        } catch (JsonProcessingException _) {
            throw new BadInputException("the JSON is damaged or cut short on line " + text.line());
        } catch (IOException e) {
            throw new BadInputException("the JSON cannot be read", e);
        }
        return json.toGame();
    }

    private Game toGame() {
        if (values.size() == MAX_VALUES) {
            throw new BadInputException("the game has more than " + MAX_VALUES + " values");
        }
        if (!values.containsKey(MOVES)) {
            throw new BadInputException("this JSON is not a game of Othello Quest: it has no position with moves");
        }
        Sgf.requireStandardSize(value("/position/size"));
        BoardLine opening = BoardLine.of(value("/position/startPos"));
        GameBuilder game = new GameBuilder(opening.start());
        MoveText.parse(opening.rest()).playOn(game);
        String status = "";
        for (int index = 0; values.containsKey(MOVES + "/" + index); index++) {
            String entry = MOVES + "/" + index;
            String square = values.getOrDefault(entry + "/m", value(entry));
            if (!square.isEmpty()) {
                long millis =
                        FileNumbers.decimal(value(entry + "/t")).orElse(0.0).longValue();
                game.replay(
                        square.equals("-") ? Move.PASS : game.parse(square), Duration.ofMillis(Math.max(0, millis)));
            }
            status = values.getOrDefault(entry + "/s", status);
        }
        return game.build(
                GameInfo.of(player(0), player(1), "", value("/created").split("T", 2)[0])
                        .withResult(result(status, game.position().toMove())));
    }

    /** {@code LOSE:RESIGN} and its like speak of the side to move. After {@code SCORE:12}, the board has the count. */
    private static @Nullable Result result(String status, Color toMove) {
        Ending ending = status.contains("TIME") ? Ending.TIMEOUT : Ending.RESIGNATION;
        if (status.startsWith("LOSE") || status.startsWith("WIN")) {
            return Result.wonBy(status.startsWith("WIN") ? toMove : toMove.opponent(), ending);
        }
        return status.startsWith("DRAW") ? Result.counted(0) : null;
    }

    private String player(int index) {
        return values.getOrDefault("/players/" + index + "/name", value("/players/" + index + "/id"));
    }

    private String value(String pointer) {
        return values.getOrDefault(pointer, "");
    }
}
