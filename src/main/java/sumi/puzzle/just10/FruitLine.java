package sumi.puzzle.just10;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import sumi.puzzle.grid.Grid;

/** Some moves and the position that they lead to. Lines that start alike share those moves. */
final class FruitLine {
    private record MoveLink(int move, @Nullable MoveLink before) {}

    /** A word a row, with a bit for each cell left. It never changes. */
    final long[] position;

    private final @Nullable MoveLink last;

    private FruitLine(long[] position, @Nullable MoveLink last) {
        this.position = position;
        this.last = last;
    }

    static FruitLine start(Grid board) {
        long[] position = new long[board.rows()];
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                position[row] |= board.at(row, column) == 0 ? 0 : 1L << column;
            }
        }
        return new FruitLine(position, null);
    }

    FruitLine then(int move) {
        long[] next = position.clone();
        FruitMove.play(move, next);
        return new FruitLine(next, new MoveLink(move, last));
    }

    int cellsLeft() {
        int cells = 0;
        for (long row : position) {
            cells += Long.bitCount(row);
        }
        return cells;
    }

    Deque<Integer> moves() {
        Deque<Integer> moves = new ArrayDeque<>();
        for (MoveLink played = last; played != null; played = played.before()) {
            moves.addFirst(played.move());
        }
        return moves;
    }
}
