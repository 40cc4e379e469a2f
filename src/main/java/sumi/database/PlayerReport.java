package sumi.database;

import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;

/**
 * What to know of a player before a game.
 *
 * @param sides as Black and as White, where there are such games
 */
public record PlayerReport(String name, List<Side> sides) {
    /**
     * The player's games with one colour. All results are the player's.
     *
     * @param openings the most played first
     * @param departures the most repeated first
     */
    public record Side(Color color, ResultCounts results, List<Opening> openings, List<Departure> departures) {}

    /** The games whose last named position was this one, with the player's usual moves to it. */
    public record Opening(String name, String moves, ResultCounts results) {}

    /**
     * A move that the player chose, and that is worse than the best.
     *
     * @param before the player's usual way to the position
     * @param loss in discs
     * @param fromBook whether the book judged it, or else a search
     */
    public record Departure(Game before, Move move, Move best, double loss, boolean fromBook, ResultCounts results) {}
}
