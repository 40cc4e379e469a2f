package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Score;

/** Recovers the play that a score rests on. */
final class PrincipalVariations {
    private final Worker worker;
    private final TranspositionTable table;
    private final Margins exact;

    PrincipalVariations(Worker worker, TranspositionTable table, Margins exact) {
        this.worker = worker;
        this.table = table;
        this.exact = exact;
    }

    /** Follows the table's best moves, as far as it has them, unless the score is that of an early ending. */
    List<Move> expected(RootMove root) {
        List<Move> line = new ArrayList<>(List.of(root.move()));
        Position position = root.next();
        if (root.endsEarly()) {
            line.addAll(new EarlyEnding(worker::isAborted).line(position, -root.score() / Score.DISC));
            return line;
        }
        for (int depth = root.depthAfter(root.iteration()); depth > 0 && !position.isOver(); ) {
            Optional<Move> move = position.mustPass() ? Optional.of(Move.PASS) : tableMove(position);
            if (move.isEmpty()) {
                break;
            }
            line.add(move.get());
            position = position.play(move.get());
            depth -= move.get().isPass() ? 0 : 1;
        }
        return line;
    }

    /**
     * A line to the game's end that keeps an exact score. The table only suggests each move, and a search confirms it,
     * which costs little while the proof is still stored. Cut short only if the search is stopped.
     */
    List<Move> proved(RootMove root) {
        List<Move> line = new ArrayList<>(List.of(root.move()));
        Position position = root.next();
        for (int score = -root.score(); !position.isOver(); score = -score) {
            Move move = moveThatKeeps(position, score);
            if (worker.isAborted()) {
                break;
            }
            line.add(move);
            position = position.play(move);
        }
        return line;
    }

    private Move moveThatKeeps(Position position, int score) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        tableMove(position).filter(moves::remove).ifPresent(moves::addFirst);
        for (Move move : moves.subList(0, moves.size() - 1)) {
            Position next = position.play(move);
            if (-worker.test(next.player(), next.opponent(), next.empties(), 1 - score, exact) >= score) {
                return move;
            }
        }
        return moves.getLast();
    }

    private Optional<Move> tableMove(Position position) {
        int square = TableEntry.move(table.probe(position.player(), position.opponent()));
        return square == TableEntry.NO_MOVE ? Optional.empty() : Optional.of(new Move(square));
    }
}
