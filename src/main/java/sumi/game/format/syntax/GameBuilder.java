package sumi.game.format.syntax;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.ImposedMoves;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.io.BadInputException;

/**
 * Replays moves as files give them: forced passes may be left out, and passes may trail the end of the game. After a
 * bad move it only notes what follows, and {@link #build} refuses the game as a {@link BrokenGame}.
 */
public final class GameBuilder {
    /** Far more than a scoresheet holds. */
    static final int MOST_WRITTEN = 200;

    private final Position start;
    private final List<Move> moves = new ArrayList<>();
    private final List<Duration> times = new ArrayList<>();
    private final List<WrittenMove> written = new ArrayList<>();
    private Position position;
    private String firstFault = "";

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

    public void replay(Move move, Duration time) {
        if (!move.isPass()) {
            note(WrittenMove.of(move));
        }
        play(move, time);
    }

    /** The same for a file that says whose move it is. */
    public void replay(Color side, Move move, Duration time) {
        if (!isBroken() && side != position.toMove() && position.mustPass()) {
            append(Move.PASS, Duration.ZERO);
        }
        if (!position.isOver() && (side != position.toMove() || (position.mustPass() && !move.isPass()))) {
            refuse("illegal move " + move + ": it is " + side.opponent() + "'s turn");
        }
        replay(move, time);
    }

    /** The same for a word that should be a move. */
    public void replay(Color side, String word, Duration time) {
        Move.tryParse(word).ifPresentOrElse(move -> replay(side, move, time), () -> refuseWord(word));
    }

    /** Notes a word that stands in the place of a move. */
    public void refuseWord(String word) {
        refuse(WrittenMove.parse(word), MoveText.quoted(word) + " is not a move");
    }

    /** Notes something that stands in the place of a move, and why it is none. */
    public void refuse(WrittenMove entry, String cause) {
        refuse(cause);
        note(entry);
    }

    public boolean isBroken() {
        return !firstFault.isEmpty();
    }

    /** For moves that cannot be repaired, such as those of a variation. */
    public void requireLegal() {
        if (isBroken()) {
            throw new BadInputException(firstFault);
        }
    }

    /** A fault at the next move that ends the reading. An earlier one comes first. */
    public BadInputException fault(String cause) {
        refuse(cause);
        return new BadInputException(firstFault);
    }

    /** After the last move that could be played. */
    public Position position() {
        return position;
    }

    public List<WrittenMove> written() {
        return written;
    }

    /** For a file that may say, in {@code opening}, that the first moves were imposed. */
    public Game build(GameInfo info, String opening) {
        return build(info.withImposedPlies(ImposedMoves.in(opening, start).orElse(null)));
    }

    /** A recorded count that leaves out the empty squares becomes the one that gives them to the winner. */
    public Game build(GameInfo info) {
        if (isBroken()) {
            throw BrokenGame.fault(firstFault, new WrittenGame(start, written, info));
        }
        Result bareCount = Result.counted(position.count(Color.BLACK) - position.count(Color.WHITE));
        Result result =
                bareCount.equals(info.result()) ? Result.onBoard(position).orElse(bareCount) : info.result();
        return new Game(start, moves, times, info.withResult(result));
    }

    void note(WrittenMove entry) {
        if (written.size() < MOST_WRITTEN) {
            written.add(entry);
        }
    }

    /** Plays a move without noting it. */
    void play(Move move, Duration time) {
        if (isBroken()) {
            return;
        }
        try {
            if (!move.isPass() && position.mustPass()) {
                append(Move.PASS, Duration.ZERO);
            }
            if (!move.isPass() || !position.isOver()) {
                append(move, time);
            }
        } catch (BadInputException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    /** Passes have no number, as on a score sheet. */
    void refuse(String cause) {
        if (!isBroken()) {
            firstFault = "move " + (start.empties() - position.empties() + 1) + ": " + cause;
        }
    }

    private void append(Move move, Duration time) {
        position = position.play(move);
        moves.add(move);
        times.add(time);
    }
}
