package sumi.lab.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.StopSignal;

/** Random openings that a shallow search finds about even, made as they are needed. No two reach the same position. */
final class BalancedOpenings implements Openings {
    private static final int PLIES = 8;

    /** Even positions would grow scarce, so the openings get a ply longer after each this many. */
    private static final int OPENINGS_PER_LENGTH = 4096;

    private static final int MOST_PLIES = 16;
    private static final Limits SEARCH = Limits.ofLevel(4);
    private static final double MARGIN_DISCS = 2;

    private final Random random;
    private final List<Game> openings = new ArrayList<>();
    private final Set<Position> seen = new HashSet<>();

    BalancedOpenings(long seed) {
        random = new Random(seed);
    }

    @Override
    public synchronized Game forRound(int round) {
        if (round >= openings.size()) {
            try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
                while (round >= openings.size()) {
                    openings.add(next(engine));
                }
            }
        }
        return openings.get(round);
    }

    @Override
    public String identity() {
        return "generated";
    }

    @Override
    public int count() {
        return Integer.MAX_VALUE;
    }

    private Game next(Engine engine) {
        int plies = Math.min(MOST_PLIES, PLIES + openings.size() / OPENINGS_PER_LENGTH);
        while (true) {
            Game game = randomGame(plies);
            Position position = game.position();
            if (position.mobility() != 0
                    && isEven(position, engine)
                    && seen.add(Symmetry.canonical(position).apply(position))) {
                return game;
            }
        }
    }

    private Game randomGame(int plies) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.START;
        while (moves.size() < plies && !position.isOver()) {
            List<Move> choices = position.legalMoves();
            moves.add(choices.get(random.nextInt(choices.size())));
            position = position.play(moves.getLast());
        }
        return Game.of(Position.START, moves);
    }

    private static boolean isEven(Position position, Engine engine) {
        // Earlier searches must not matter: a shard asks for other rounds than a whole run does.
        engine.clearTable();
        return Math.abs(engine.search(position, SEARCH, 1, new StopSignal(), _ -> {})
                        .score())
                <= MARGIN_DISCS;
    }
}
