package sumi.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.game.Game;
import sumi.render.Numbers;

/**
 * A reviewed game.
 *
 * @param scores of the position before each move, and of the last one
 * @param moves passes included
 */
public record GameReview(Game game, List<PositionScore> scores, List<MoveReview> moves) {
    /**
     * Some moves of one player, without passes and imposed moves.
     *
     * @param bestMoves how many of them lost nothing
     * @param exactLoss the part of the loss that is proved
     * @param exact whether all of it is
     * @param doubt what they seemed to lose besides, within the error
     */
    public record Totals(int moves, int bestMoves, double loss, int exactLoss, boolean exact, double doubt) {
        public static final Totals NONE = new Totals(0, 0, 0, 0, true, 0);

        static Totals of(MoveReview move) {
            int proved = move.exact() ? (int) move.loss() : 0;
            return new Totals(
                    1,
                    move.loss() == 0 ? 1 : 0,
                    move.loss(),
                    proved,
                    move.exact(),
                    move.grounds().doubt());
        }

        public Totals plus(Totals other) {
            return new Totals(
                    moves + other.moves,
                    bestMoves + other.bestMoves,
                    loss + other.loss,
                    exactLoss + other.exactLoss,
                    exact && other.exact,
                    doubt + other.doubt);
        }

        public double lossPerMove() {
            return loss / Math.max(1, moves);
        }
    }

    public GameReview {
        scores = List.copyOf(scores);
        moves = List.copyOf(moves);
    }

    public Totals totals(Color side) {
        return sum(side, moves.stream());
    }

    public Totals totals(Color side, GamePhase phase) {
        return sum(
                side,
                IntStream.range(0, moves.size())
                        .filter(ply -> GamePhase.of(game.positions().get(ply)) == phase)
                        .mapToObj(moves::get));
    }

    /** One side's totals in words. */
    public String describeTotals(Color side) {
        Totals totals = totals(side);
        if (totals.loss == 0) {
            return side + " lost nothing" + (totals.exact ? "" : " beyond the search's error") + " in "
                    + Numbers.counted(totals.moves, "move") + ".";
        }
        boolean isProved = totals.loss == totals.exactLoss;
        return side + " lost " + Numbers.decimal(totals.loss, isProved ? 0 : 2) + " discs in "
                + (totals.moves - totals.bestMoves) + " of " + Numbers.counted(totals.moves, "move") + ", "
                + (isProved ? "all" : totals.exactLoss == 0 ? "none" : totals.exactLoss + " discs")
                + " in the exact part.";
    }

    /**
     * The last move that turned a better outcome into the one that stood at the end. If no move did that, it is the
     * loser's costliest move in a position that may not yet have been lost.
     */
    public Optional<MoveReview> decidingMove() {
        List<MoveReview> blamed = moves.reversed().stream()
                .takeWhile(move -> !surelyLeftAnotherOutcome(move))
                .filter(move -> move.loss() > 0)
                .toList();
        return blamed.stream()
                .filter(this::bringsFinalOutcome)
                .findFirst()
                .or(() -> blamed.stream()
                        .filter(move -> finalOutcome(move) < 0
                                && outcome(move.bestScore() + move.grounds().error()) >= 0)
                        .max(Comparator.comparingDouble(MoveReview::loss)));
    }

    /** Which move decided the game, in words. */
    public String verdict() {
        return decidingMove()
                .map(move -> "Move " + move.number() + " decided the game: " + move.describe())
                .orElse("No single move decided the game.");
    }

    /** A draw may well be faultless, so an estimate must be a mistake to have thrown a win away. */
    private boolean bringsFinalOutcome(MoveReview move) {
        int outcome = finalOutcome(move);
        return outcome(move.score()) == outcome
                && outcome(move.bestScore()) > outcome
                && (outcome != 0 || move.exact() || move.isMistake());
    }

    /** Then neither this move nor an earlier one decided the game. */
    private boolean surelyLeftAnotherOutcome(MoveReview move) {
        double error = move.grounds().error();
        return outcome(move.score() - error) > finalOutcome(move) || outcome(move.score() + error) < finalOutcome(move);
    }

    /** For the side that made the move. */
    private int finalOutcome(MoveReview move) {
        return outcome(scores.getLast().forSide(move.side()));
    }

    private static Totals sum(Color side, Stream<MoveReview> moves) {
        return moves.filter(move -> move.side() == side && move.isChosen())
                .map(Totals::of)
                .reduce(Totals.NONE, Totals::plus);
    }

    /** Win, draw or loss. An estimate of less than a disc either way is a draw. */
    private static int outcome(double score) {
        return Integer.signum((int) score);
    }
}
