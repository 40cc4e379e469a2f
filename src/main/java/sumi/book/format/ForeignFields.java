package sumi.book.format;

import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.entry.BookEntry;
import sumi.eval.Score;

/** What Edax's and Egaroucid's books write alike. */
final class ForeignFields {
    static final int NO_MOVE = 65;

    private ForeignFields() {}

    /** They store the image that is least as a pair of unsigned numbers. */
    static BookEntry onTheirBoard(BookEntry entry) {
        Position position = entry.position();
        Symmetry best = Symmetry.IDENTITY;
        for (Symmetry symmetry : Symmetry.values()) {
            int order = Long.compareUnsigned(symmetry.apply(position.player()), best.apply(position.player()));
            if (order == 0) {
                order = Long.compareUnsigned(symmetry.apply(position.opponent()), best.apply(position.opponent()));
            }
            best = order < 0 ? symmetry : best;
        }
        return entry.turned(best);
    }

    /** Halves round away from zero, so that both sides get the same number. */
    static byte wholeDiscs(int score) {
        return (byte) (Integer.signum(score) * ((Math.abs(score) + Score.DISC / 2) / Score.DISC));
    }

    static Optional<Move> legalMove(byte square, Position position) {
        return square < 0 || square > Move.PASS_SQUARE
                ? Optional.empty()
                : Optional.of(new Move(square)).filter(position::isLegal);
    }
}
