package sumi.book.entry;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.PositionKey;
import sumi.eval.Score;

/** A move that the book knows in a position: a link or the leaf. */
public record KnownMove(Move move, BookValue value, int games, boolean linked) {
    /** Chances fall by this power of a loss and not exponentially, so that early blunders get an answer too. */
    private static final int LOSS_EXPONENT = 6;

    /** A proved score has no deviation, but people still play a move that loses little. */
    private static final int LEAST_SPREAD = Score.DISC / 2;

    private static final double SHARE_OF_GAMES = 0.5;

    /** Games say little until there are about this many. */
    private static final int FEW_GAMES = 10;

    /** Mirror images of a move count once. */
    public static List<KnownMove> allOf(BookEntry entry, List<Link> links) {
        List<KnownMove> moves = new ArrayList<>();
        Set<PositionKey> seen = new HashSet<>();
        for (Link link : links) {
            if (seen.add(link.next().key())) {
                moves.add(new KnownMove(link.move(), link.value(), link.next().games(), true));
            }
        }
        entry.leafBeside(Links.of(links))
                .map(leaf ->
                        new KnownMove(leaf.move(), leaf.value(entry.position().empties()), 0, false))
                .ifPresent(moves::add);
        return moves;
    }

    /**
     * How likely each is to be played. Half of that comes from how near it is to the best, in deviations, and half
     * from how often people played it.
     */
    public static double[] chances(List<KnownMove> moves, int gamesHere) {
        int best = moves.stream().mapToInt(known -> known.value.score()).max().orElse(0);
        double[] chances = new double[moves.size()];
        double total = 0;
        double gamesOn = 0;
        for (int index = 0; index < chances.length; index++) {
            BookValue value = moves.get(index).value;
            double deviations = (double) (best - value.score()) / Math.max(LEAST_SPREAD, value.deviation());
            chances[index] = StrictMath.pow(1 + deviations / LOSS_EXPONENT, -LOSS_EXPONENT);
            total += chances[index];
            gamesOn += moves.get(index).games;
        }
        // Games that left the book here, and a few more, are taken to have followed the values.
        double games = Math.max(gamesHere, gamesOn) + FEW_GAMES;
        for (int index = 0; index < chances.length; index++) {
            double byValue = chances[index] / total;
            double byGames = (moves.get(index).games + (games - gamesOn) * byValue) / games;
            chances[index] = (1 - SHARE_OF_GAMES) * byValue + SHARE_OF_GAMES * byGames;
        }
        return chances;
    }
}
