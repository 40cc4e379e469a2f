package sumi.book.build;

import java.util.ArrayList;
import java.util.List;
import sumi.board.Kernel;
import sumi.board.Position;
import sumi.board.ScalarKernel;

/** Takes moves back, which finds a position's parents in a book without a pass over it. */
final class Predecessors {
    private static final Kernel RULES = new ScalarKernel();

    private Predecessors() {}

    /** Every board from which one legal move or pass leads here, whether or not a game could reach it. */
    static List<Position> of(Position position) {
        List<Position> found = new ArrayList<>();
        if (position.withTurnPassed().mustPass()) {
            found.add(position.withTurnPassed());
        }
        for (long rest = position.opponent(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            for (long flips : possibleFlips(square, position.opponent())) {
                long mover = position.opponent() ^ flips ^ (1L << square);
                long other = position.player() ^ flips;
                if (flips != 0 && RULES.flips(square, mover, other) == flips) {
                    found.add(new Position(mover, other, position.toMove().opponent()));
                }
            }
        }
        return found;
    }

    /** In each direction, any number of the mover's discs in a row that leaves one beyond them. */
    private static List<Long> possibleFlips(int square, long discs) {
        List<Long> sets = new ArrayList<>(List.of(0L));
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int known = sets.size();
                long run = 0;
                for (int steps = 1; ; steps++) {
                    long disc = bit(square / 8 + steps * down, square % 8 + steps * right) & discs & ~(1L << square);
                    if (disc == 0) {
                        break;
                    }
                    for (int index = 0; run != 0 && index < known; index++) {
                        sets.add(sets.get(index) | run);
                    }
                    run |= disc;
                }
            }
        }
        return sets;
    }

    private static long bit(int row, int column) {
        return row < 0 || row > 7 || column < 0 || column > 7 ? 0 : 1L << (row * 8 + column);
    }
}
