package sumi.game.format;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Position;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.pgn.PgnResult;
import sumi.game.format.syntax.BoardLine;
import sumi.game.format.syntax.MoveText;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/** Lines such as {@code Black: Ann}, which people put above a transcript and Othello Sensei under it. */
final class GameLabels {
    private static final Pattern LABEL = Pattern.compile("(?i)[-*•>\\h]*+"
            + "(black dis[ck]s|white dis[ck]s|black|white|tournament|event|round|year|date|result|notes)\\h*+:(.*)");

    private final Map<String, String> values = new HashMap<>();

    /** Keeps the line if it is a label. Only notes may hold moves: on another such line, they are a game. */
    boolean add(String line) {
        Matcher label = LABEL.matcher(line);
        if (!label.matches()) {
            return false;
        }
        String name = label.group(1).toLowerCase(Locale.ROOT).replace("disk", "disc");
        if (!name.equals("notes") && isGame(label.group(2))) {
            return false;
        }
        values.put(name, label.group(2).strip());
        return true;
    }

    /** A name may look like squares, as r2d2 and a1b2c3 do. It is not long, and opens no game. */
    private static boolean isGame(String value) {
        MoveText moves = MoveText.parse(Prose.gameIn(value).orElse(""));
        return moves.squares() >= (moves.isLegalFrom(Position.START) ? 3 : 6)
                || BoardLine.find(value).isPresent();
    }

    /** Takes the labels right under a game that had none above it. A pipe's next line is not waited for. */
    void addFollowing(TextReader text) {
        if (values.isEmpty() && text.isReady()) {
            LinesAhead ahead = new LinesAhead(text);
            for (String line = ahead.next(); line != null && add(line); line = ahead.next()) {
                ahead.take();
            }
        }
    }

    /** A game's details with the labels' in their place. {@code last} is its last position. */
    GameInfo applyTo(GameInfo info, Position last) {
        if (values.isEmpty()) {
            return info;
        }
        String count = values.getOrDefault("result", value("black discs") + "-" + value("white discs"));
        Result result = count.equals("0-0") ? null : PgnResult.parse(count, "", last);
        return GameInfo.of(
                        value("black"),
                        value("white"),
                        values.getOrDefault("tournament", value("event")),
                        values.getOrDefault("date", value("year")))
                .withResult(result == null ? info.result() : result);
    }

    private String value(String name) {
        return values.getOrDefault(name, "");
    }
}
