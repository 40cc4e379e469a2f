package sumi.game.format;

import java.util.ArrayList;
import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;

/** Writes a game as PGN in PlayOK's manner, where a pass is {@code --}. */
final class PgnWriter {
    private static final int LINE_LENGTH = 79;

    private PgnWriter() {}

    static String write(Game game) {
        GameInfo info = game.info();
        String score = game.result().map(PgnResult::format).orElse("*");
        return tag("Event", info.event())
                + tag("Site", "")
                + tag("Date", info.date().isEmpty() ? "????.??.??" : info.date())
                + tag("Round", "")
                + tag("Black", info.black())
                + tag("White", info.white())
                + tag("Result", score)
                + game.result().map(PgnWriter::resultDetail).orElse("")
                // NBoard refuses a game without these three.
                + tag("Time", "??:??:??")
                + tag("BlackElo", "0")
                + tag("WhiteElo", "0")
                + timeControl(info)
                + (game.start().equals(Position.START)
                        ? ""
                        : tag("SetUp", "1") + tag("FEN", game.start().toString()))
                + "\n"
                + wrapped(words(game, score))
                + "\n";
    }

    /** What the Result tag cannot say. */
    private static String resultDetail(Result result) {
        return switch (result.ending()) {
            case COUNT ->
                result.margin() % 2 == 0 && Math.abs(result.margin()) <= 64
                        ? ""
                        : tag("Margin", FileNumbers.plain(result.margin()));
            case RESIGNATION -> tag("Termination", "resignation");
            case TIMEOUT -> tag("Termination", "time forfeit");
        };
    }

    private static String timeControl(GameInfo info) {
        Clock clock = info.blackClock();
        if (clock == null) {
            return "";
        }
        String increment = clock.increment().isZero() ? "" : "+" + FileNumbers.seconds(clock.increment());
        return tag("TimeControl", FileNumbers.seconds(clock.time()) + increment);
    }

    private static String tag(String name, String value) {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
        return "[" + name + " \"" + (value.isEmpty() ? "?" : escaped) + "\"]\n";
    }

    private static List<String> words(Game game, String score) {
        List<String> words = new ArrayList<>();
        int number = 1;
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Move move = game.moves().get(ply);
            String word = move.isPass() ? "--" : move.toString();
            if (game.mover(ply) == Color.BLACK) {
                words.add(number + ". " + word);
            } else {
                words.add(ply == 0 ? "1... " + word : word);
                number++;
            }
        }
        words.add(score);
        return words;
    }

    private static String wrapped(List<String> words) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String word : words) {
            if (text.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = text.append('\n').length();
            } else if (!text.isEmpty()) {
                text.append(' ');
            }
            text.append(word);
        }
        return text.toString();
    }
}
