package sumi.book.entry;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import sumi.board.Position;
import sumi.eval.Score;

/**
 * Makes a position's value of those of its moves.
 *
 * <p>Negamax would hand the whole error of one distant search to every position before it. So this takes the expected
 * best of the moves, in which each counts by its chance of being the best. The errors of close moves then partly cancel,
 * and a side with several good moves is better off than one with a single one. Proved values pass through unchanged.
 */
public final class Backup {
    /** Of the errors of related searches, which share one network. */
    private static final double CORRELATION = 0.5;

    /** The logistic curve of this slope is nearest to the normal distribution. */
    private static final double LOGISTIC_SLOPE = 1.7;

    private static final Comparator<BookValue> BEST_FIRST =
            Comparator.comparingInt(BookValue::score).reversed().thenComparingInt(BookValue::deviation);

    private Backup() {}

    /** Another program's entry keeps that program's rule, which is negamax. */
    public static BookValue of(BookEntry entry, List<Link> links) {
        return backedUp(entry, links, !entry.origin().imported());
    }

    public static BookValue negamax(BookEntry entry, List<Link> links) {
        return backedUp(entry, links, false);
    }

    /** The part that each of a position's moves has in its value, which is about its chance of being the best. */
    public static double[] shares(List<BookValue> moves) {
        Normal best = moves.stream().min(BEST_FIRST).map(Normal::of).orElse(new Normal(0, 0));
        double[] odds = moves.stream().map(Normal::of).mapToDouble(best::oddsOf).toArray();
        double total = Arrays.stream(odds).sum();
        return Arrays.stream(odds).map(each -> each / total).toArray();
    }

    private static BookValue backedUp(BookEntry entry, List<Link> links, boolean countsRivals) {
        Position position = entry.position();
        if (position.isOver()) {
            return BookValue.proved(position.finalScore() * Score.DISC);
        }
        List<BookValue> moves = KnownMove.allOf(entry, links).stream()
                .map(KnownMove::value)
                .sorted(BEST_FIRST)
                .toList();
        if (moves.isEmpty() || (links.isEmpty() && entry.origin().imported())) {
            return entry.value();
        }
        if (moves.stream().allMatch(BookValue::exact) && entry.isSettled(Links.of(links))) {
            return moves.getFirst();
        }
        Normal best = Normal.of(moves.getFirst());
        for (int rival = 1; countsRivals && rival < moves.size(); rival++) {
            best = best.max(Normal.of(moves.get(rival)));
        }
        return BookValue.estimated(best.mean, best.deviation);
    }

    private record Normal(double mean, double deviation) {
        static Normal of(BookValue value) {
            return new Normal(value.score(), value.deviation());
        }

        double variance() {
            return deviation * deviation;
        }

        /** The greater of the two. The rival's mean is not above this one's. */
        Normal max(Normal rival) {
            double odds = oddsOf(rival);
            return new Normal(mean + scale(rival) * StrictMath.log1p(odds), mixedDeviation(rival, 1 / (1 + odds)));
        }

        /** That the rival is in truth the greater. */
        double oddsOf(Normal rival) {
            return rival.mean == mean ? 1 : StrictMath.exp((rival.mean - mean) / scale(rival));
        }

        /** Of the logistic distribution of their difference. */
        private double scale(Normal other) {
            return Math.sqrt(variance() + other.variance() - 2 * covariance(other)) / LOGISTIC_SLOPE;
        }

        /** Of a weighted mean, in which this one has that share. */
        private double mixedDeviation(Normal other, double share) {
            double rest = 1 - share;
            return Math.sqrt(
                    share * share * variance() + rest * rest * other.variance() + 2 * share * rest * covariance(other));
        }

        private double covariance(Normal other) {
            return CORRELATION * deviation * other.deviation;
        }
    }
}
