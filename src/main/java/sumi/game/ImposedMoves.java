package sumi.game;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Position;

/** How files say that a game's first moves were drawn by lot: {@code xot}, or {@code 6 imposed moves}. */
public final class ImposedMoves {
    private static final int XOT_PLIES = 8;
    private static final Pattern XOT = Pattern.compile("(?i)(?<![a-z])xot(?![a-z])");
    private static final Pattern COUNTED = Pattern.compile("(\\d{1,3}) imposed moves");

    private ImposedMoves() {}

    /** The plies that such words impose on a game from this start. A later start already holds XOT's moves. */
    public static Optional<Integer> in(String words, Position start) {
        Matcher counted = COUNTED.matcher(words);
        if (counted.matches()) {
            return Optional.of(Integer.parseInt(counted.group(1)));
        }
        return isFirstMove(start) && XOT.matcher(words).find() ? Optional.of(XOT_PLIES) : Optional.empty();
    }

    /** The words for a file; empty if the game's record has none. */
    public static String label(Game game) {
        Integer plies = game.info().imposedPlies();
        if (plies == null) {
            return "";
        }
        return plies == XOT_PLIES && isFirstMove(game.start()) ? "xot" : plies + " imposed moves";
    }

    private static boolean isFirstMove(Position start) {
        return start.empties() == Position.START.empties();
    }
}
