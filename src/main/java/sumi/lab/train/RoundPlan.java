package sumi.lab.train;

import sumi.io.Require;

/**
 * What each round of training does.
 *
 * @param games of self-play
 * @param depth of each midgame move's search
 * @param exactEmpties from which on the games are solved
 */
public record RoundPlan(int games, int depth, int exactEmpties, FitPlan fit) {
    public RoundPlan {
        Require.atLeast("the number of games", games, 0);
        Require.inRange("the depth", depth, 1, 20);
        Require.inRange("the empties to solve from", exactEmpties, SelfPlay.MIN_EMPTIES, 24);
    }
}
