package sumi.analysis.player;

import java.util.List;
import java.util.Optional;
import sumi.analysis.GamePhase;
import sumi.analysis.GameReview.Totals;

/** Some of a player's games, under a name: all of them, those of a period, or those of an opening. */
public record GameGroup(String name, List<OwnGame> games) {
    public GameGroup {
        games = List.copyOf(games);
    }

    public Totals totals() {
        return games.stream().map(OwnGame::totals).reduce(Totals.NONE, Totals::plus);
    }

    public Totals totals(GamePhase phase) {
        return games.stream()
                .map(game -> game.review().totals(game.side(), phase))
                .reduce(Totals.NONE, Totals::plus);
    }

    public int wins() {
        return count(1);
    }

    public int draws() {
        return count(0);
    }

    public int losses() {
        return count(-1);
    }

    private int count(int outcome) {
        return (int) games.stream()
                .filter(game -> game.outcome().equals(Optional.of(outcome)))
                .count();
    }
}
