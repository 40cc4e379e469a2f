package sumi.search;

import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Weights;

/** Short ways to run a search in a test. */
final class Searchers {
    static final int TINY_TABLE = 256;
    static final int ROOMY_TABLE = 1 << 20;

    private Searchers() {}

    static Searcher create(int tableBytes, int threads) {
        return new Searcher(Weights.bundled(), new TranspositionTable(tableBytes), threads);
    }

    static SearchResult solve(Searcher searcher, Position position, SolveMode mode) {
        return searcher.solve(position, mode, new StopSignal(), _ -> {});
    }

    static SearchResult solveAfresh(Position position, SolveMode mode) {
        try (Searcher searcher = create(ROOMY_TABLE, 1)) {
            return solve(searcher, position, mode);
        }
    }

    static SearchResult search(Searcher searcher, Position position, int level, int lines) {
        return searcher.search(position, Limits.ofLevel(level), lines, new StopSignal(), _ -> {});
    }

    static Position replay(Position start, Line line) {
        Position position = start;
        for (Move move : line.pv()) {
            position = position.play(move);
        }
        return position;
    }
}
