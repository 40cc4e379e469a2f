package sumi.gui;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.GameFormat;
import sumi.protocol.History;

/** One game in the window: its moves, the place that is shown, its review and its file. */
final class Scoresheet {
    /** By position, so that they hold for any line that reaches it. */
    private final Map<Position, Double> scoresForBlack = new HashMap<>();

    private final Map<Position, Duration> thinkingTimes = new HashMap<>();

    private History history;
    private @Nullable Game otherLine;
    private List<Move> savedMoves;
    private @Nullable Path file;

    Scoresheet(Game game) {
        history = History.of(game);
        savedMoves = game.moves();
    }

    /** The game up to the place that is shown. */
    Game shown() {
        return history.game();
    }

    Game whole() {
        return history.whole();
    }

    Position position() {
        return shown().position();
    }

    int ply() {
        return shown().moves().size();
    }

    boolean canGoBack() {
        return history.canUndo();
    }

    boolean canGoForward() {
        return history.canRedo();
    }

    /** Goes as near to that ply as the game allows. */
    void goTo(int ply) {
        history = new History(whole().upTo(Math.clamp(ply, 0, whole().moves().size())), whole());
    }

    /** Plays a legal move, and the pass that it may force. The longest line that a move replaces is set aside. */
    void play(Move move) {
        Game before = whole();
        boolean replaces = canGoForward() && !before.moves().get(ply()).equals(move);
        if (replaces
                && (otherLine == null
                        || before.moves().size() >= otherLine.moves().size())) {
            otherLine = before;
        }
        history = history.play(move);
        if (position().mustPass()) {
            history = history.play(Move.PASS);
        }
    }

    boolean hasOtherLine() {
        return otherLine != null;
    }

    /** Swaps this line for the one set aside, and shows where they part. */
    void swapLines() {
        if (otherLine != null) {
            Game left = whole();
            history = History.of(otherLine);
            otherLine = left;
            int common = 0;
            int shorter = Math.min(left.moves().size(), whole().moves().size());
            while (common < shorter
                    && left.moves().get(common).equals(whole().moves().get(common))) {
                common++;
            }
            goTo(common);
        }
    }

    String name(Color side) {
        return side == Color.BLACK ? whole().info().black() : whole().info().white();
    }

    void nameIfUnknown(Color side, String name) {
        if (name(side).isEmpty()) {
            GameInfo old = whole().info();
            Game named = whole().withInfo(new GameInfo(
                    side == Color.BLACK ? name : old.black(),
                    side == Color.WHITE ? name : old.white(),
                    old.event(),
                    old.date(),
                    old.result(),
                    old.blackClock(),
                    old.whiteClock()));
            history = new History(named.upTo(ply()), named);
        }
    }

    void chargeThinking(Duration time) {
        thinkingTimes.put(position(), time);
    }

    /** What the engine has spent so far for the side to move. */
    Duration thinkingTime() {
        Color side = position().toMove();
        return shown().positions().subList(0, ply()).stream()
                .filter(position -> position.toMove() == side)
                .map(position -> thinkingTimes.getOrDefault(position, Duration.ZERO))
                .reduce(Duration.ZERO, Duration::plus);
    }

    void setScore(Position position, double forBlack) {
        scoresForBlack.put(position, forBlack);
    }

    void clearScores() {
        scoresForBlack.clear();
    }

    /** For Black, in each position of the whole game; empty where the review has not been. */
    List<Optional<Double>> scores() {
        return whole().positions().stream()
                .map(position -> Optional.ofNullable(scoresForBlack.get(position)))
                .toList();
    }

    /** The discs that the move at this index gave away. */
    Optional<Double> loss(int index) {
        List<Optional<Double>> scores = scores();
        int sign = whole().mover(index) == Color.BLACK ? 1 : -1;
        return scores.get(index)
                .flatMap(before -> scores.get(index + 1).map(after -> Math.max(0, sign * (before - after))));
    }

    boolean isUnsaved() {
        return !whole().moves().equals(savedMoves);
    }

    /** Where the game was last saved. Never the file that it came from, which may hold more than Sumi keeps. */
    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** The whole game or, in OBF, the position that is shown. */
    String text(GameFormat format) {
        return format.write(contentFor(format));
    }

    void save(GameFormat format, Path path) {
        format.save(contentFor(format), path);
        if (format != GameFormat.OBF) {
            savedMoves = whole().moves();
            file = path;
        }
    }

    private Game contentFor(GameFormat format) {
        return format == GameFormat.OBF ? shown() : whole();
    }
}
