package sumi.analysis.player;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sumi.analysis.GameReview;
import sumi.analysis.GameReview.Totals;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.Result;
import sumi.render.Numbers;

/**
 * A reviewed game, as one of its players saw it.
 *
 * @param number in the files or the database
 */
public record OwnGame(long number, Color side, GameReview review) {
    /** The game must be one of the player's. */
    public static OwnGame of(long number, PlayerName player, GameReview review) {
        return new OwnGame(number, player.sideIn(review.game()).orElseThrow(), review);
    }

    public Game game() {
        return review.game();
    }

    public String opponent() {
        return game().info().name(side.opponent());
    }

    /** As {@code 2023-10-05}, as far as it is known. */
    public String date() {
        return Periods.day(game());
    }

    public Totals totals() {
        return review.totals(side);
    }

    /** 1 for a win, 0 for a draw and -1 for a loss; nothing if the game has no result. */
    public Optional<Integer> outcome() {
        return game().result().map(result -> (int) Math.signum(lead(result)));
    }

    /** For the player: {@code +12}, {@code draw} or {@code lost} where nothing was counted. Empty if there is none. */
    public String result() {
        return game().result().map(this::describe).orElse("");
    }

    /**
     * Where the win went: of the moves from the player's last sure win on, the costliest that may still have had it.
     * Nothing if the player never had a sure win.
     */
    public Optional<MoveReview> lastChanceToWin() {
        List<MoveReview> own =
                review.moves().stream().filter(move -> move.side() == side).toList();
        return own.reversed().stream()
                .filter(MoveReview::hadWin)
                .findFirst()
                .flatMap(sure -> own.subList(own.indexOf(sure), own.size()).stream()
                        .filter(move -> move.bestScore() >= 1)
                        .max(Comparator.comparingDouble(MoveReview::loss)));
    }

    public boolean isThrownAway() {
        return outcome().filter(outcome -> outcome <= 0).isPresent()
                && lastChanceToWin().isPresent();
    }

    private double lead(Result result) {
        return side == Color.BLACK ? result.margin() : -result.margin();
    }

    private String describe(Result result) {
        double lead = lead(result);
        if (result.ending() != Result.Ending.COUNT) {
            return lead > 0 ? "won" : "lost";
        }
        return lead == 0 ? "draw" : Numbers.score(lead, lead == Math.rint(lead));
    }
}
