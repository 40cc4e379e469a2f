package sumi.game;

import java.time.Duration;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;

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

    /** Goes to the fork where another line of the tree leaves this one, and follows that line from there. */
    public GameCursor switchTo(Game other) {
        return new GameCursor(tree, tree.lineThrough(other.moves()), line.pliesInCommon(other));
    }

    /** The same place, with a player's name set. */
    public GameCursor withName(Color side, String name) {
        GameTree named = tree.withInfo(tree.info().withName(side, name));
        return new GameCursor(named, named.lineThrough(line.moves()), ply);
    }
}
