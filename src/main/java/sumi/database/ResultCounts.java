package sumi.database;

import sumi.board.Color;

/** How some games ended, for one side. A game without a result counts only in {@link #games}. */
public final class ResultCounts {
    private final Outcome win;
    private int games;
    private int wins;
    private int draws;
    private int losses;

    ResultCounts(Color side) {
        win = side == Color.BLACK ? Outcome.BLACK_WON : Outcome.WHITE_WON;
    }

    void add(Outcome outcome) {
        games++;
        if (outcome == win) {
            wins++;
        } else if (outcome == Outcome.DRAWN) {
            draws++;
        } else if (outcome != Outcome.UNKNOWN) {
            losses++;
        }
    }

    public int games() {
        return games;
    }

    public int wins() {
        return wins;
    }

    public int draws() {
        return draws;
    }

    public int losses() {
        return losses;
    }

    /** The share of the points, with a draw as half of one: {@code 54%}. Empty if no game has a result. */
    public String points() {
        int decided = wins + draws + losses;
        return decided == 0 ? "" : Math.round((wins + draws / 2.0) * 100 / decided) + "%";
    }
}
