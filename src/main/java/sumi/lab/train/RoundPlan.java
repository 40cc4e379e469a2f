package sumi.lab.train;

import sumi.io.BadInputException;
import sumi.io.Require;

/**
 * What each round of training does.
 *
 * @param games of self-play
 * @param depth of each midgame move's search
 * @param exactEmpties from which on the games are solved
 * @param lambda the share of a label that comes from later in its game: more sees further, less has less noise
 * @param steps how many samples the fit draws
 * @param window from how many of the latest rounds it draws them
 * @param rate the learning rate at the round's start, from which it falls to nothing
 */
public record RoundPlan(int games, int depth, int exactEmpties, double lambda, long steps, int window, double rate) {
    public RoundPlan {
        Require.atLeast("the number of games", games, 0);
        Require.inRange("the depth", depth, 1, 20);
        Require.inRange("the empties to solve from", exactEmpties, SelfPlay.MIN_EMPTIES, 24);
        require(lambda >= 0 && lambda <= 1, "lambda must be from 0 to 1");
        require(steps >= 0, "the number of steps must not be negative");
        Require.atLeast("the window", window, 1);
        require(rate > 0 && rate <= 4, "the learning rate must be above 0 and at most 4");
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new BadInputException(rule);
        }
    }
}
