package sumi.practice;

import java.util.List;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.StopSignal;

/** Random moves that leave the game about even. */
public final class RandomOpening {
    /** As in XOT. */
    public static final int PLIES = 8;

    private static final int QUICK_LEVEL = 4;
    private static final int CAREFUL_LEVEL = 10;
    private static final double MARGIN_DISCS = 2;

    private RandomOpening() {}

    /** Even by a shallow search, which will do where each side gets to play it. It clears the engine's table. */
    public static Game even(int plies, RandomGenerator random, Engine engine) {
        while (true) {
            Game game = Game.NEW;
            while (game.moves().size() < plies && !game.position().isOver()) {
                List<Move> choices = game.position().legalMoves();
                game = game.play(choices.get(random.nextInt(choices.size())));
            }
            if (game.position().mobility() != 0 && isEven(game, QUICK_LEVEL, engine)) {
                return game;
            }
        }
    }

    /** Even by a deeper search too, for a game that is played once. */
    static Game fair(RandomGenerator random) {
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            while (true) {
                Game game = even(PLIES, random, engine);
                if (isEven(game, CAREFUL_LEVEL, engine)) {
                    return game;
                }
            }
        }
    }

    private static boolean isEven(Game game, int level, Engine engine) {
        // Earlier searches must not matter, or one seed would not always give the same openings.
        engine.clearTable();
        double score = engine.search(game.position(), Limits.ofLevel(level), 1, new StopSignal(), _ -> {})
                .score();
        return Math.abs(score) <= MARGIN_DISCS;
    }
}
