package sumi.game.format.syntax;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import sumi.board.Color;
import sumi.board.Position;
import sumi.io.BadInputException;

/** A position as Egaroucid copies it: the mover's discs and the opponent's as two numbers, in which a1 is bit 63. */
public final class BitboardPair {
    private static final Pattern PAIR =
            Pattern.compile("(?i)\"?\\b0x(\\p{XDigit}{16})[\\h,;|\"]++0x(\\p{XDigit}{16})\\b\"?");

    private BitboardPair() {}

    /** The line with any pair spelled as a board. {@code warn} hears when the colours had to be assumed. */
    public static String spelledOut(String line, Consumer<String> warn) {
        return PAIR.matcher(line).replaceAll(pair -> {
            long mover = Long.parseUnsignedLong(pair.group(1), 16);
            long opponent = Long.parseUnsignedLong(pair.group(2), 16);
            Position position = position(mover, opponent, Color.byParity(mover | opponent));
            if (position.toMove() == Color.WHITE) {
                warn.accept("the first bitboard was taken as the mover's, White's; if it is Black's, swap the two");
            }
            return position.toString();
        });
    }

    public static Position position(long mover, long opponent, Color toMove) {
        if ((mover & opponent) != 0) {
            throw new BadInputException("bad board: the two bitboards share a square");
        }
        return new Position(Long.reverse(mover), Long.reverse(opponent), toMove);
    }
}
