package sumi.game;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.io.BadInputException;

/**
 * A place in a game tree. Each step gives a new cursor, so an old one can be kept to return to.
 *
 * @param line the line of the tree that the cursor follows, to its end
 * @param ply how many of that line's moves have been played, passes counted
 */
public record GameCursor(GameTree tree, Game line, int ply) {
    public static GameCursor atEndOf(Game game) {
        return new GameCursor(GameTree.of(game), game, game.moves().size());
    }

    /** At the end of the main line. */
    public static GameCursor atEndOf(GameTree tree) {
        Game line = tree.mainLine();
        return new GameCursor(tree, line, line.moves().size());
    }

    /** The game up to here. */
    public Game game() {
        return line.upTo(ply);
    }

    public Position position() {
        return line.positions().get(ply);
    }

    public boolean canGoBack() {
        return ply > 0;
    }

    public boolean canGoForward() {
        return ply < line.moves().size();
    }

    /** Goes as near to that ply as the line allows. */
    public GameCursor goTo(int target) {
        return new GameCursor(tree, line, Math.clamp(target, 0, line.moves().size()));
    }

    public GameCursor play(Move move) {
        return play(move, Duration.ZERO);
    }

    public GameCursor play(List<Move> moves) {
        GameCursor after = this;
        for (Move move : moves) {
            after = after.play(move);
        }
        return after;
    }

    /** Follows the move if the tree has it, and else adds it. A forced pass before it may be left out. */
    public GameCursor play(Move move, Duration time) {
        Game played = game().play(move, time);
        int plies = played.moves().size();
        if (line.pliesInCommon(played) == plies) {
            return goTo(plies);
        }
        GameTree grown = tree.with(played);
        return new GameCursor(grown, grown.lineThrough(played.moves()), plies);
    }

    /** The moves that lead here. */
    public List<Move> path() {
        return line.moves().subList(0, ply);
    }

    /** On the position here; empty for none. */
    public String comment() {
        return tree.at(path()).comment();
    }

    /** The moves that the tree has from here, the main one first. */
    public List<Move> continuations() {
        return tree.at(path()).replies().stream().map(MoveNode::move).toList();
    }

    public boolean isInVariation() {
        return line.pliesInCommon(tree.mainLine()) < ply;
    }

    /** Goes to the end of another path of the tree. */
    public GameCursor goTo(List<Move> path) {
        return new GameCursor(tree, tree.lineThrough(path), path.size());
    }

    /** Goes back to where this line left the main one, and follows that from there. */
    public GameCursor backToMainLine() {
        Game main = tree.mainLine();
        return new GameCursor(tree, main, Math.min(ply, line.pliesInCommon(main)));
    }

    /** Goes to the last fork before here, or else the next, and follows its next move. Nothing if there is no fork. */
    public Optional<GameCursor> nextVariation() {
        return IntStream.concat(
                        IntStream.rangeClosed(0, ply).map(back -> ply - back),
                        IntStream.range(ply, line.moves().size()))
                .mapToObj(this::goTo)
                .filter(place -> place.continuations().size() > 1)
                .findFirst()
                .map(GameCursor::followNextContinuation);
    }

    public GameCursor withComment(String text) {
        return new GameCursor(tree.withComment(path(), text), line, ply);
    }

    /** The same place, with the moves that lead to it as the main line. */
    public GameCursor promote() {
        return promoteFrom(0);
    }

    /** The same, for the forks from this ply on. */
    public GameCursor promoteFrom(int firstPly) {
        List<Move> moves = path().subList(firstPly, ply);
        return new GameCursor(tree.edit(path().subList(0, firstPly), node -> node.promote(moves)), line, ply);
    }

    /** Deletes the last move and all that follows it, and goes to where it was played. A forced pass goes with its move. */
    public GameCursor deleteMove() {
        if (!canGoBack()) {
            throw new BadInputException("there is no move to delete");
        }
        Move last = path().getLast();
        GameCursor before = goTo(ply - 1);
        if (last.isPass() && before.canGoBack()) {
            return before.deleteMove();
        }
        GameTree pruned = tree.edit(before.path(), node -> node.without(last));
        return new GameCursor(pruned, pruned.lineThrough(before.path()), before.ply);
    }

    public GameCursor turned(Symmetry symmetry) {
        return new GameCursor(tree.turned(symmetry), line.turned(symmetry), ply);
    }

    /** The same place, with other players or clocks. */
    public GameCursor withInfo(UnaryOperator<GameInfo> change) {
        Game recorded = tree.recorded();
        return withRecord(recorded.withInfo(change.apply(recorded.info())));
    }

    /** The same place, with this line as the game that was played, and that as its result. */
    public GameCursor withResult(@Nullable Result result) {
        return withRecord(line.withInfo(line.info().withResult(result)));
    }

    private GameCursor withRecord(Game recorded) {
        GameTree changed = new GameTree(recorded, tree.root());
        return new GameCursor(changed, changed.lineThrough(line.moves()), ply);
    }

    private GameCursor followNextContinuation() {
        List<Move> moves = continuations();
        return play(moves.get((moves.indexOf(line.moves().get(ply)) + 1) % moves.size()))
                .goTo(ply);
    }
}
