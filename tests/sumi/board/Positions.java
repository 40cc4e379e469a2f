package sumi.board;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generators of positions for the properties. */
public final class Positions {
    private Positions() {}

    /** Positions from random play; one has more empties than asked only if its game ended early. */
    public static Arbitrary<Position> reachable(int minEmpties, int maxEmpties) {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(minEmpties, maxEmpties))
                .as(Positions::playedOut);
    }

    /** Discs strewn at random, often lopsided, which no game need reach. */
    public static Arbitrary<Position> arbitrary(int minEmpties, int maxEmpties) {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(minEmpties, maxEmpties))
                .as(Positions::strewn);
    }

    public static Arbitrary<Position> any(int minEmpties, int maxEmpties) {
        return Arbitraries.oneOf(reachable(minEmpties, Math.min(60, maxEmpties)), arbitrary(minEmpties, maxEmpties));
    }

    public static Position playedOut(long seed, int empties) {
        SplittableRandom random = new SplittableRandom(seed);
        Position position = Position.START;
        while (position.empties() > empties && !position.isOver()) {
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }

    private static Position strewn(long seed, int empties) {
        SplittableRandom random = new SplittableRandom(seed);
        long taken = -1;
        while (Long.bitCount(~taken) < empties) {
            taken &= ~(1L << random.nextInt(64));
        }
        double blackShare = random.nextDouble();
        long black = 0;
        for (int square = 0; square < 64; square++) {
            black |= random.nextDouble() < blackShare ? 1L << square : 0;
        }
        return Position.of(taken & black, taken & ~black, random.nextBoolean() ? Color.BLACK : Color.WHITE);
    }
}
