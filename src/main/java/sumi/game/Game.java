package sumi.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.io.Require;

/** One legal line of play, finished or not. It never changes. */
public final class Game {
    public static final Game NEW = startingAt(Position.START);

    private final List<Position> positions;
    private final List<Move> moves;
    private final List<Duration> times;
    private final GameInfo info;

    /** Refuses an illegal move. */
    public Game(Position start, List<Move> moves, List<Duration> times, GameInfo info) {
        this(replay(start, moves), List.copyOf(moves), List.copyOf(times), info);
    }

    private Game(List<Position> positions, List<Move> moves, List<Duration> times, GameInfo info) {
        if (times.size() != moves.size()) {
            throw new IllegalArgumentException("each move needs its time");
        }
        this.positions = positions;
        this.moves = moves;
        this.times = times;
        this.info = info;
    }

    public static Game startingAt(Position start) {
        return of(start, List.of());
    }

    /** A game of these moves, which must include the passes. */
    public static Game of(Position start, List<Move> moves) {
        return new Game(start, moves, Collections.nCopies(moves.size(), Duration.ZERO), GameInfo.NONE);
    }

    /** Reads what {@link #transcript} writes. Users' text goes through {@code GameReader}. */
    public static Game ofTranscript(Position start, String transcript) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (int at = 0; at < transcript.length(); at += 2) {
            if (position.mustPass()) {
                moves.add(Move.PASS);
                position = position.play(Move.PASS);
            }
            moves.add(Move.parse(transcript.substring(at, at + 2)));
            position = position.play(moves.getLast());
        }
        return of(start, moves);
    }

    public Position start() {
        return positions.getFirst();
    }

    /** The position after the last move. */
    public Position position() {
        return positions.getLast();
    }

    /** The position before each move, and then the last one. */
    public List<Position> positions() {
        return positions;
    }

    /** Passes are included, so the sides alternate. */
    public List<Move> moves() {
        return moves;
    }

    /** What each move took; zero where that is unknown. */
    public List<Duration> times() {
        return times;
    }

    public GameInfo info() {
        return info;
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
        return new Game(start(), newMoves, newTimes, info.withResult(null));
    }

    /** The game as it stood after {@code plies} moves, passes counted. */
    public Game upTo(int plies) {
        return plies == moves.size()
                ? this
                : new Game(
                        positions.subList(0, plies + 1),
                        moves.subList(0, plies),
                        times.subList(0, plies),
                        info.withResult(null));
    }

    /** The game as it stood before the move with this number on a score sheet, where passes have none. */
    public Game beforeMove(int number) {
        for (int ply = 0; ply < moves.size(); ply++) {
            if (!moves.get(ply).isPass() && moveNumber(ply) == number) {
                return upTo(ply);
            }
        }
        return this;
    }

    /** The game as it stood after the move with this number, or at the start for 0. Refuses one that it does not have. */
    public Game afterMove(int number) {
        return beforeMove(Require.inRange("the move", number, 0, moveNumber(moves.size()) - 1) + 1);
    }

    /** The game as it stood with this many empty squares, after any pass forced there; nothing if it never did. */
    public Optional<Game> atEmpties(int empties) {
        int ply = positions.stream().map(Position::empties).toList().lastIndexOf(empties);
        return ply < 0 ? Optional.empty() : Optional.of(upTo(ply));
    }

    public Game withInfo(GameInfo newInfo) {
        return new Game(positions, moves, times, newInfo);
    }

    public Game withImposedPlies(int plies) {
        return withInfo(info.withImposedPlies(plies));
    }

    /** The same game on a board that is rotated or mirrored. */
    public Game turned(Symmetry symmetry) {
        GameInfo turned = info.withTags(Tag.turned(info.tags(), symmetry));
        return new Game(
                symmetry.apply(start()), moves.stream().map(symmetry::apply).toList(), times, turned);
    }

    /** How many of the first moves the players did not choose, by the record or by an event named XOT. */
    public int imposedPlies() {
        return Optional.ofNullable(info.imposedPlies())
                .or(() -> ImposedMoves.in(info.event(), start()))
                .orElse(0);
    }

    /** The number of the move on each square that was played on. */
    public Map<Move, Integer> moveNumbers() {
        return IntStream.range(0, moves.size())
                .filter(ply -> !moves.get(ply).isPass())
                .boxed()
                .collect(Collectors.toMap(moves::get, this::moveNumber));
    }

    /** The discs as a scoresheet has them: each in the colour that it was played in. */
    public Position unflipped() {
        long black = start().discs(Color.BLACK);
        for (int ply = 0; ply < moves.size(); ply++) {
            black |= mover(ply) == Color.BLACK ? moves.get(ply).bit() : 0;
        }
        Position last = position();
        return Position.of(black, (last.player() | last.opponent()) & ~black, last.toMove());
    }

    /** The number on a score sheet of the move at this index. A pass takes that of the move after it. */
    public int moveNumber(int ply) {
        return start().empties() - positions.get(ply).empties() + 1;
    }

    /** For how many moves another game from the same start goes as this one does. */
    public int pliesInCommon(Game other) {
        int plies = 0;
        while (plies < Math.min(moves.size(), other.moves.size())
                && moves.get(plies).equals(other.moves.get(plies))) {
            plies++;
        }
        return plies;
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
        return positions.get(ply).toMove();
    }

    /** The recorded result, or else the count if the game was played out. */
    public Optional<Result> result() {
        return Optional.ofNullable(info.result()).or(() -> Result.onBoard(position()));
    }

    public boolean wasLostOnTime() {
        return info.result() != null && info.result().ending() == Result.Ending.TIMEOUT;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && positions.equals(game.positions)
                && times.equals(game.times)
                && info.equals(game.info);
    }

    @Override
    public int hashCode() {
        return Objects.hash(positions, times, info);
    }

    @Override
    public String toString() {
        return start() + " " + moves + " " + times + " " + info;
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
