package sumi.game;

import java.util.Locale;
import java.util.Optional;
import sumi.board.Bitboards;
import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * What a scoresheet has in the place of one move.
 *
 * @param squares all that it may stand for: one square if it is legible, a file for {@code f?}, any for {@code ??}
 */
public record WrittenMove(long squares) {
    public static final WrittenMove ILLEGIBLE = new WrittenMove(-1L);

    private static final long RANK_1 = 0xFF;

    public static WrittenMove of(Move square) {
        return new WrittenMove(square.bit());
    }

    /** Takes what it can from any word: {@code f9} and {@code f?} are both somewhere on the f-file. */
    public static WrittenMove parse(String word) {
        if (word.length() != 2) {
            return ILLEGIBLE;
        }
        int column = word.toLowerCase(Locale.ROOT).charAt(0) - 'a';
        int row = word.charAt(1) - '1';
        long file = column >= 0 && column < 8 ? Bitboards.FILE_A << column : -1L;
        long rank = row >= 0 && row < 8 ? RANK_1 << (8 * row) : -1L;
        return new WrittenMove(file & rank);
    }

    /** Nothing unless it is legible. */
    public Optional<Move> move() {
        return isLegible() ? Optional.of(first()) : Optional.empty();
    }

    public boolean isLegible() {
        return Long.bitCount(squares) == 1;
    }

    WrittenMove turned(Symmetry symmetry) {
        return new WrittenMove(symmetry.apply(squares));
    }

    /** {@code f5}, with a question mark for each half that is in doubt. */
    @Override
    public String toString() {
        if (squares == 0) {
            return "??";
        }
        Move first = first();
        boolean oneFile = (squares & ~(Bitboards.FILE_A << first.column())) == 0;
        boolean oneRank = (squares & ~(RANK_1 << (8 * first.row()))) == 0;
        String name = first.toString();
        return (oneFile ? name.substring(0, 1) : "?") + (oneRank ? name.substring(1) : "?");
    }

    private Move first() {
        return new Move(Long.numberOfTrailingZeros(squares));
    }
}
