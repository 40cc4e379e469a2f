package sumi.game.format.syntax;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.io.BadInputException;

/** Replays moves as files give them: forced passes may be left out, and passes may trail the end of the game. */
public final class GameBuilder {
    private final Position start;
    private final List<Move> moves = new ArrayList<>();
    private final List<Duration> times = new ArrayList<>();
    private Position position;

    public GameBuilder(Position start) {
        this(start, start);
    }

    /** For the moves after a later position of a game, which are numbered from its start. */
    GameBuilder(Position start, Position position) {
        this.start = start;
        this.position = position;
    }

    List<Move> moves() {
        return moves;
    }

    /** Plays a move read from a file, whose faults carry the move's number. */
    public void replay(Move move, Duration time) {
        try {
            if (!move.isPass() && position.mustPass()) {
                append(Move.PASS, Duration.ZERO);
            }
            if (!move.isPass() || !position.isOver()) {
                append(move, time);
            }
        } catch (BadInputException e) {
            throw e.at(nextMove());
        }
    }

    /** The same for a file that says whose move it is. */
    public void replay(Color side, Move move, Duration time) {
        if (side != position.toMove() && position.mustPass()) {
            append(Move.PASS, Duration.ZERO);
        }
        if (!position.isOver() && (side != position.toMove() || (position.mustPass() && !move.isPass()))) {
            throw fault("illegal move " + move + ": it is " + side.opponent() + "'s turn");
        }
        replay(move, time);
    }

    public Move parse(String text) {
        return Move.tryParse(text).orElseThrow(() -> fault(MoveText.quoted(text) + " is not a move"));
    }

    /** A fault in the next move. */
    public BadInputException fault(String cause) {
        return new BadInputException(cause).at(nextMove());
    }

    public Position position() {
        return position;
    }

    /** For a file that may say, in {@code opening}, that the first moves were imposed. */
    public Game build(GameInfo info, String opening) {
        return build(info.withImposedPlies(ImposedMoves.in(opening, start).orElse(null)));
    }

    /** A recorded count that leaves out the empty squares becomes the one that gives them to the winner. */
    public Game build(GameInfo info) {
        Result bareCount = Result.counted(position.count(Color.BLACK) - position.count(Color.WHITE));
        Result result =
                bareCount.equals(info.result()) ? Result.onBoard(position).orElse(bareCount) : info.result();
        return new Game(start, moves, times, info.withResult(result));
    }

    /** Passes have no number, as on a score sheet. */
    private String nextMove() {
        return "move " + (start.empties() - position.empties() + 1);
    }

    private void append(Move move, Duration time) {
        position = position.play(move);
        moves.add(move);
        times.add(time);
    }
}
