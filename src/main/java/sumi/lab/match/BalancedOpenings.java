package sumi.lab.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.practice.RandomOpening;

/** Random openings that a shallow search finds about even, made as they are needed. No two reach the same position. */
final class BalancedOpenings {
    /** Even positions would grow scarce, so the openings get a ply longer after each this many. */
    private static final int OPENINGS_PER_LENGTH = 4096;

    private static final int MOST_PLIES = 16;

    private final Random random;
    private final List<Game> openings = new ArrayList<>();
    private final Set<Position> seen = new HashSet<>();

    BalancedOpenings(long seed) {
        random = new Random(seed);
    }

    synchronized Game forRound(int round) {
        if (round >= openings.size()) {
            try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
                while (round >= openings.size()) {
                    openings.add(next(engine));
                }
            }
        }
        return openings.get(round);
    }

    private Game next(Engine engine) {
        int plies = Math.min(MOST_PLIES, RandomOpening.PLIES + openings.size() / OPENINGS_PER_LENGTH);
        while (true) {
            Game game = RandomOpening.even(plies, random, engine);
            Position position = game.position();
            if (seen.add(Symmetry.canonical(position).apply(position))) {
                return game;
            }
        }
    }
}
