package sumi.game.format.pgn;

import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.game.format.syntax.FileNumbers;

/** Writes a game as PGN in PlayOK's manner, where a pass is {@code --}. */
public final class PgnWriter {
    private PgnWriter() {}

    public static String write(GameTree tree) {
        Game game = tree.mainLine();
        String variant = ImposedMoves.label(game);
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
                + (variant.isEmpty() ? "" : tag("Variant", variant))
                + (game.start().equals(Position.START)
                        ? ""
                        : tag("SetUp", "1") + tag("FEN", game.start().toString()))
                + "\n"
                + PgnMoveText.write(tree, score)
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
}
