package sumi.analysis.player;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import sumi.analysis.GamePhase;
import sumi.board.Color;

/** Where one player's discs go. */
public record PlaySummary(String player, List<OwnGame> games) {
    /**
     * The games of one opening with one colour, under the opening's name.
     *
     * @param moves the player's usual way into it
     */
    public record OpeningCost(Color side, String moves, GameGroup group) {
        /** The discs lost in the first twenty moves of all these games. */
        public double loss() {
            return group.totals(GamePhase.OPENING).loss();
        }

        public double lossPerGame() {
            return loss() / group.games().size();
        }
    }

    public PlaySummary {
        games = List.copyOf(games);
    }

    /** It has the results, and the losses of each phase. */
    public GameGroup all() {
        return new GameGroup(player, games);
    }

    /** The trend, the earliest period first. */
    public List<GameGroup> periods() {
        return Periods.of(games);
    }

    /** The costliest first. */
    public List<OpeningCost> openings() {
        return games.stream()
                .collect(groupingBy(
                        game -> List.of(PlayedOpening.of(game.game()).name(), game.side()),
                        LinkedHashMap::new,
                        toList()))
                .values()
                .stream()
                .map(PlaySummary::cost)
                .sorted(Comparator.comparingDouble(OpeningCost::loss).reversed())
                .toList();
    }

    /** The games in which the player had a win, and that were drawn or lost. */
    public List<OwnGame> thrownAway() {
        return games.stream().filter(OwnGame::isThrownAway).toList();
    }

    /** How many games were won, or could have been. */
    public int winnable() {
        return all().wins() + thrownAway().size();
    }

    private static OpeningCost cost(List<OwnGame> games) {
        PlayedOpening opening = PlayedOpening.usual(
                games.stream().map(game -> PlayedOpening.of(game.game())).toList(), PlayedOpening::moves);
        return new OpeningCost(games.getFirst().side(), opening.moves(), new GameGroup(opening.name(), games));
    }
}
