package sumi.database;

import org.jspecify.annotations.Nullable;
import sumi.analysis.player.PlayerName;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.Names;
import sumi.io.BadInputException;
import sumi.io.Require;

/**
 * Which games count. An empty text or a null asks for nothing. A game without a year is within no years.
 *
 * @param player part of a name
 * @param color the side that the player had
 * @param event part of a name
 */
public record GameFilter(
        String player,
        @Nullable Color color,
        String event,
        @Nullable Integer since,
        @Nullable Integer until) {
    public static final GameFilter ALL = new GameFilter("", null, "", null, null);

    private static final int LAST_YEAR = 9999;

    public GameFilter {
        if (color != null && Names.fold(player).isEmpty()) {
            throw new BadInputException("a colour needs a player, whose side it is");
        }
        int first = since == null ? 0 : Require.inRange("the first year", since, 0, LAST_YEAR);
        int last = until == null ? LAST_YEAR : Require.inRange("the last year", until, 0, LAST_YEAR);
        if (first > last) {
            throw new BadInputException("the first year, " + first + ", is after the last, " + last);
        }
    }

    public boolean takesAll() {
        return Names.fold(player + event).isEmpty() && since == null && until == null;
    }

    /** For a game that is not in the database, and in which the player had this side. */
    public boolean takes(Game game, Color side) {
        return color != side.opponent()
                && PlayerName.fits(game.info().event(), event)
                && allowsYear(GameDates.year(game.info().date()));
    }

    boolean allowsYear(int year) {
        if (year == GameDates.NO_YEAR) {
            return since == null && until == null;
        }
        return (since == null || year >= since) && (until == null || year <= until);
    }
}
