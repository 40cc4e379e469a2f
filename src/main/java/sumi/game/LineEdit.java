package sumi.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.board.Move;
import sumi.io.BadInputException;
import sumi.io.Require;

/**
 * A line after a change in its middle. The moves after the change are kept: they are played as far as they are legal,
 * and the rest {@linkplain WaitingMoves wait}. Moves go by their numbers on a scoresheet, the waiting ones included.
 *
 * @param fault why the first waiting move cannot be played; empty if none waits
 */
public record LineEdit(GameCursor cursor, List<WrittenMove> waiting, String fault) {
    public static LineEdit whole(GameCursor cursor) {
        return new LineEdit(cursor, List.of(), "");
    }

    public static LineEdit replace(GameCursor cursor, int number, Move move) {
        return put(cursor, number, move, 1);
    }

    /** The new move gets this number. */
    public static LineEdit insert(GameCursor cursor, int number, Move move) {
        return put(cursor, number, move, 0);
    }

    public static LineEdit remove(GameCursor cursor, int number) {
        WrittenGame line = WrittenGame.of(cursor);
        return rewrite(cursor, line.replacing(index(line, number, 1), 1, List.of()));
    }

    /** Puts moves in the place of as many waiting ones, or of more or fewer if the rest then go further. */
    public static LineEdit resume(GameCursor cursor, List<WrittenMove> moves) {
        WrittenGame line = WrittenGame.of(cursor);
        int first = line.moves().size() - WaitingMoves.at(cursor).size();
        WrittenGame furthest = IntStream.concat(IntStream.of(moves.size()), IntStream.rangeClosed(0, moves.size() + 1))
                .mapToObj(replaced -> line.replacing(first, replaced, moves))
                .max(Comparator.comparingInt(WrittenGame::legalMoves))
                .orElseThrow();
        return rewrite(cursor, furthest);
    }

    /** Puts another game from the same start in the place of the cursor's line. */
    public static LineEdit rewrite(GameCursor cursor, Game game) {
        return rewrite(cursor, WrittenGame.of(game));
    }

    public boolean isWhole() {
        return waiting.isEmpty();
    }

    /** {@code Move 23: illegal move b2: the square is taken. It waits, with the 37 after it.} */
    public String describe() {
        if (isWhole()) {
            return "All the moves are legal.";
        }
        String others = waiting.size() == 1 ? "" : ", with the " + (waiting.size() - 1) + " after it";
        return "M" + fault.substring(1) + ". It waits" + others + ".";
    }

    private static LineEdit put(GameCursor cursor, int number, Move move, int replaced) {
        if (move.isPass()) {
            throw new BadInputException("a pass has no number, and is put in where it is forced");
        }
        WrittenGame line = WrittenGame.of(cursor);
        WrittenGame changed = line.replacing(index(line, number, replaced), replaced, List.of(WrittenMove.of(move)));
        if (changed.legalMoves() == number - 1) {
            throw new BadInputException(changed.replay().fault());
        }
        return rewrite(cursor, changed);
    }

    private static int index(WrittenGame line, int number, int replaced) {
        if (line.moves().size() < replaced) {
            throw new BadInputException("there is no move to change");
        }
        return Require.inRange("the move's number", number, 1, line.moves().size() + 1 - replaced) - 1;
    }

    /** The same for moves that may not all be legal. */
    public static LineEdit rewrite(GameCursor cursor, WrittenGame changed) {
        GameCursor oldEnd = WaitingMoves.put(WaitingMoves.endOfLine(cursor), List.of());
        WrittenGame.Replay replay = changed.replay();
        Game line = withTimesOf(oldEnd.game(), replay.game());
        GameCursor end = WaitingMoves.put(exchange(oldEnd, line), replay.rest());
        boolean stays = replay.rest().isEmpty() && cursor.ply() < oldEnd.ply();
        return new LineEdit(stays ? end.goTo(cursor.ply()) : end, replay.rest(), replay.fault());
    }

    /** The old moves stay, as a variation, only if something hangs on them: a comment, a variation or more moves. */
    private static GameCursor exchange(GameCursor oldEnd, Game line) {
        Game old = oldEnd.game();
        int fork = old.pliesInCommon(line);
        List<Move> common = old.moves().subList(0, fork);
        GameTree tree = oldEnd.tree();
        boolean wasMain = false;
        if (fork < old.moves().size()) {
            Move first = old.moves().get(fork);
            wasMain = tree.at(common).replies().getFirst().move().equals(first);
            if (!oldEnd.canGoForward() && !tree.at(common).reply(first).isAnnotated()) {
                tree = tree.edit(common, node -> node.without(first));
            }
        }
        Game recorded = tree.recorded().moves().equals(old.moves()) ? withRecordOf(old, line) : tree.recorded();
        GameTree grown = new GameTree(recorded, tree.with(line).root());
        GameCursor end = new GameCursor(
                grown, grown.lineThrough(line.moves()), line.moves().size());
        return wasMain ? end.promoteFrom(fork) : end;
    }

    /** A result that only repeated the old line's count gives way to the new one's. */
    private static Game withRecordOf(Game old, Game line) {
        boolean wasCounted = Result.onBoard(old.position())
                .equals(Optional.ofNullable(old.info().result()));
        return line.withInfo(wasCounted && line.position().isOver() ? old.info().withResult(null) : old.info());
    }

    private static Game withTimesOf(Game old, Game line) {
        Map<Integer, Duration> byNumber = new HashMap<>();
        for (int ply = 0; ply < old.moves().size(); ply++) {
            byNumber.put(old.moveNumber(ply), old.times().get(ply));
        }
        List<Duration> times = new ArrayList<>();
        for (int ply = 0; ply < line.moves().size(); ply++) {
            boolean isPass = line.moves().get(ply).isPass();
            times.add(isPass ? Duration.ZERO : byNumber.getOrDefault(line.moveNumber(ply), Duration.ZERO));
        }
        return new Game(line.start(), line.moves(), times, line.info());
    }
}
