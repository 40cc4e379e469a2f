package sumi.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.io.BadInputException;

/**
 * A game as someone wrote it down, whether or not it can be played.
 *
 * @param moves without passes, as on a scoresheet
 */
public record WrittenGame(Position start, List<WrittenMove> moves, GameInfo info) {
    /**
     * How far the moves can be played.
     *
     * @param rest the move that cannot be, and all after it
     * @param fault why not; empty if there is no rest
     */
    public record Replay(Game game, List<WrittenMove> rest, String fault) {}

    public WrittenGame {
        moves = List.copyOf(moves);
    }

    public static WrittenGame of(Game game) {
        List<WrittenMove> squares = game.moves().stream()
                .filter(move -> !move.isPass())
                .map(WrittenMove::of)
                .toList();
        return new WrittenGame(game.start(), squares, game.info());
    }

    /** The cursor's line, and the moves that wait at its end. */
    public static WrittenGame of(GameCursor cursor) {
        GameCursor end = WaitingMoves.endOfLine(cursor);
        return of(end.game()).followedBy(WaitingMoves.at(end));
    }

    public WrittenGame followedBy(List<WrittenMove> more) {
        return replacing(moves.size(), 0, more);
    }

    /** With other moves in the place of {@code count} of these, or as many as there are from that index on. */
    public WrittenGame replacing(int index, int count, List<WrittenMove> others) {
        List<WrittenMove> changed = new ArrayList<>(moves);
        changed.subList(index, Math.min(index + count, moves.size())).clear();
        changed.addAll(index, others);
        return new WrittenGame(start, changed, info);
    }

    public WrittenGame withResult(@Nullable Result result) {
        return new WrittenGame(start, moves, info.withResult(result));
    }

    /** From the same start, with each move rotated or mirrored. */
    public WrittenGame withMovesTurned(Symmetry symmetry) {
        return new WrittenGame(
                start, moves.stream().map(move -> move.turned(symmetry)).toList(), info);
    }

    /** How many of the first moves can be played. */
    public int legalMoves() {
        return moves.size() - replay().rest().size();
    }

    /** Plays up to the first move that is illegal or illegible. */
    public Replay replay() {
        List<Move> played = new ArrayList<>();
        Position position = start;
        for (int index = 0; index < moves.size(); index++) {
            if (position.mustPass()) {
                played.add(Move.PASS);
                position = position.withTurnPassed();
            }
            try {
                WrittenMove written = moves.get(index);
                Optional<Move> move = written.move();
                position = position.play(move.orElseThrow(() -> new BadInputException(written + " is illegible")));
                played.add(move.get());
            } catch (BadInputException e) {
                String fault = "move " + (index + 1) + ": " + e.getMessage();
                return new Replay(Game.of(start, played).withInfo(info), moves.subList(index, moves.size()), fault);
            }
        }
        return new Replay(Game.of(start, played).withInfo(info), List.of(), "");
    }
}
