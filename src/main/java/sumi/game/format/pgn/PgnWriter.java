package sumi.game.format.pgn;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.game.Result.Ending;
import sumi.game.Tag;
import sumi.game.format.syntax.FileDates;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;

/** Writes a game as PGN in PlayOK's manner, where a pass is {@code --}. */
public final class PgnWriter {
    private PgnWriter() {}

    public static String write(GameTree tree) {
        Game game = tree.mainLine();
        List<Tag> tags =
                FileTags.toWrite(Tag.Format.PGN, ownTags(game), game.info().tags());
        String score = FileTags.find(tags, "Result");
        return tags.stream().map(PgnWriter::write).collect(joining())
                + "\n"
                + PgnMoveText.write(tree, score.matches("\\d\\d?-\\d\\d?|1/2-1/2") ? score : "*")
                + "\n";
    }

    static List<Tag> ownTags(Game game) {
        GameInfo info = game.info();
        Optional<Result> result = game.result();
        boolean isUsualStart = game.start().equals(Position.START);
        return List.of(
                required("Event", info.event()),
                required("Site", ""),
                tag("Date", info.date().isEmpty() ? "????.??.??" : FileDates.inPgn(info.date())),
                required("Round", ""),
                required("Black", info.black()),
                required("White", info.white()),
                tag("Result", result.map(PgnResult::format).orElse("*")),
                tag("Margin", result.map(PgnWriter::margin).orElse("")),
                tag("Termination", result.map(PgnWriter::termination).orElse("")),
                // NBoard refuses a game without these three.
                tag("Time", FileDates.timeOfDay(info.date()).orElse("??:??:??")),
                tag("BlackElo", "0"),
                tag("WhiteElo", "0"),
                tag("TimeControl", timeControl(info.blackClock())),
                tag("Variant", ImposedMoves.label(game)),
                tag("SetUp", isUsualStart ? "" : "1"),
                tag("FEN", isUsualStart ? "" : game.start().toString()));
    }

    /** A count that the Result tag cannot say. */
    private static String margin(Result result) {
        boolean fits = result.margin() % 2 == 0 && Math.abs(result.margin()) <= 64;
        return result.ending() != Ending.COUNT || fits ? "" : FileNumbers.plain(result.margin());
    }

    private static String termination(Result result) {
        return switch (result.ending()) {
            case COUNT -> "";
            case RESIGNATION -> "resignation";
            case TIMEOUT -> "time forfeit";
        };
    }

    private static String timeControl(@Nullable Clock clock) {
        if (clock == null) {
            return "";
        }
        String increment = clock.increment().isZero() ? "" : "+" + FileNumbers.seconds(clock.increment());
        return FileNumbers.seconds(clock.time()) + increment;
    }

    private static Tag required(String name, String value) {
        return tag(name, value.isEmpty() ? "?" : value);
    }

    private static Tag tag(String name, String value) {
        return new Tag(Tag.Format.PGN, name, value);
    }

    private static String write(Tag tag) {
        String escaped = GameInfo.oneLine(tag.value()).replace("\\", "\\\\").replace("\"", "\\\"");
        return "[" + tag.name() + " \"" + escaped + "\"]\n";
    }
}
