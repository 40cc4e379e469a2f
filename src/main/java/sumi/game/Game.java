package sumi.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;

/**
 * A legal game, finished or not.
 *
 * @param moves passes included, so the sides alternate
 * @param times what each move took; zero where that is unknown
 */
public record Game(Position start, List<Move> moves, List<Duration> times, GameInfo info) {
    public static final Game NEW = startingAt(Position.START);

    public Game {
        moves = List.copyOf(moves);
        times = List.copyOf(times);
        if (times.size() != moves.size()) {
            throw new IllegalArgumentException("each move needs its time");
        }
        replay(start, moves);
    }

    public static Game startingAt(Position start) {
        return of(start, List.of());
    }

    /** A game of these moves, which must include the passes. */
    public static Game of(Position start, List<Move> moves) {
        return new Game(start, moves, Collections.nCopies(moves.size(), Duration.ZERO), GameInfo.NONE);
    }

    /** The position after the last move. */
    public Position position() {
        return positions().getLast();
    }

    /** The position before each move, and then the last one. */
    public List<Position> positions() {
        return replay(start, moves);
    }

    public Game play(Move move) {
        return play(move, Duration.ZERO);
    }

    /** The game with one more move. A forced pass may be left out: it is put in before a move on a square. */
    public Game play(Move move, Duration time) {
        List<Move> newMoves = new ArrayList<>(moves);
        List<Duration> newTimes = new ArrayList<>(times);
        if (!move.isPass() && position().mustPass()) {
            newMoves.add(Move.PASS);
            newTimes.add(Duration.ZERO);
        }
        newMoves.add(move);
        newTimes.add(time);
        return new Game(start, newMoves, newTimes, info.withResult(null));
    }

    /** The game as it stood after {@code plies} moves, passes counted. */
    public Game upTo(int plies) {
        return plies == moves.size()
                ? this
                : new Game(start, moves.subList(0, plies), times.subList(0, plies), info.withResult(null));
    }

    public Game withInfo(GameInfo newInfo) {
        return new Game(start, moves, times, newInfo);
    }

    /** The square that was last played on; a pass if there is none yet. */
    public Move lastSquare() {
        return moves.reversed().stream()
                .filter(move -> !move.isPass())
                .findFirst()
                .orElse(Move.PASS);
    }

    /** Who made the move at this index. */
    public Color mover(int ply) {
        return ply % 2 == 0 ? start.toMove() : start.toMove().opponent();
    }

    /** The recorded result, or else the count if the game was played out. */
    public Optional<Result> result() {
        return Optional.ofNullable(info.result()).or(() -> Result.onBoard(position()));
    }

    /** What is left on a side's clock after its moves, never below zero; nothing if the game has no clock. */
    public Optional<Clock> clockLeft(Color side) {
        Clock clock = side == Color.BLACK ? info.blackClock() : info.whiteClock();
        if (clock == null) {
            return Optional.empty();
        }
        Duration left = clock.time();
        for (int ply = 0; ply < moves.size(); ply++) {
            if (mover(ply) == side) {
                left = left.minus(times.get(ply)).plus(moves.get(ply).isPass() ? Duration.ZERO : clock.increment());
            }
        }
        return Optional.of(new Clock(left.isNegative() ? Duration.ZERO : left, clock.increment()));
    }

    /** The moves as {@code f5d6c3}, without passes. */
    public String transcript() {
        StringBuilder text = new StringBuilder();
        moves.stream().filter(move -> !move.isPass()).forEach(text::append);
        return text.toString();
    }

    private static List<Position> replay(Position start, List<Move> moves) {
        List<Position> positions = new ArrayList<>(moves.size() + 1);
        positions.add(start);
        for (Move move : moves) {
            positions.add(positions.getLast().play(move));
        }
        return Collections.unmodifiableList(positions);
    }
}
