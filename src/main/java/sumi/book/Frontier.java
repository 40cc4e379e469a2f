package sumi.book;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.PositionKey;

/**
 * Where a book should grow: the positions just outside it, the likeliest to be reached first.
 *
 * <p>Each move is given a chance of being played, which falls with its loss. The book's owner strays little, its
 * opponent more, and the owner may have either colour. The chances of all lines to a position add up, so growing the
 * likeliest first keeps the most moves of a game in the book: forced lines grow long, and doubtful ones wide.
 */
final class Frontier {
    /** The loss in discs that makes a move of the owner about e times rarer than the best. */
    private static final double OWNER_SPREAD = 0.25;

    /** The same for the opponent: about how far two searches of like depth disagree. */
    private static final double OPPONENT_SPREAD = 0.6;

    /** Chances fall by this power of a loss and not exponentially, so that early blunders get an answer too. */
    private static final int LOSS_EXPONENT = 6;

    private final List<Position> inside = new ArrayList<>();
    private final Map<PositionKey, Chances> outside = new LinkedHashMap<>();

    /** A position, turned as in the first line that reaches it, and its chance when the owner has each colour. */
    private static final class Chances {
        private final Position position;
        private double asBlack;
        private double asWhite;

        Chances(Position position) {
            this.position = position;
        }
    }

    Frontier(Book book) {
        Negamax values = new Negamax(book);
        NavigableMap<Integer, Map<PositionKey, Chances>> waiting = new TreeMap<>();
        PositionKey startKey = PositionKey.of(Position.START);
        Chances start = new Chances(Position.START);
        start.asBlack = 1;
        start.asWhite = 1;
        (book.entries().containsKey(startKey) ? stage(waiting, Position.START) : outside).put(startKey, start);
        while (!waiting.isEmpty()) {
            for (Chances reached : waiting.pollFirstEntry().getValue().values()) {
                inside.add(reached.position);
                spread(reached, values.moves(reached.position), waiting);
            }
        }
    }

    /** Rises with every move, passes included. */
    static int stageOf(Position position) {
        return -2 * position.empties() - (position.mustPass() ? 1 : 0);
    }

    /** The book's positions that games from the start reach, each turned as its parent is. */
    List<Position> inside() {
        return inside;
    }

    /** The likeliest positions outside the book that are at most {@code plies} moves into a game. */
    List<Position> likeliest(int count, int plies) {
        return outside.values().stream()
                .filter(reached -> Position.START.empties() - reached.position.empties() <= plies)
                .sorted(Comparator.comparingDouble(reached -> -(reached.asBlack + reached.asWhite)))
                .limit(count)
                .map(reached -> reached.position)
                .toList();
    }

    private void spread(Chances from, List<BookMove> moves, Map<Integer, Map<PositionKey, Chances>> waiting) {
        boolean blackMoves = from.position.toMove() == Color.BLACK;
        double[] asBlack = chances(moves, blackMoves ? OWNER_SPREAD : OPPONENT_SPREAD);
        double[] asWhite = chances(moves, blackMoves ? OPPONENT_SPREAD : OWNER_SPREAD);
        for (int index = 0; index < moves.size(); index++) {
            Position next = from.position.play(moves.get(index).move());
            Chances to = (moves.get(index).linked() ? stage(waiting, next) : outside)
                    .computeIfAbsent(PositionKey.of(next), _ -> new Chances(next));
            to.asBlack += from.asBlack * asBlack[index];
            to.asWhite += from.asWhite * asWhite[index];
        }
    }

    private static Map<PositionKey, Chances> stage(Map<Integer, Map<PositionKey, Chances>> waiting, Position position) {
        return waiting.computeIfAbsent(stageOf(position), _ -> new LinkedHashMap<>());
    }

    private static double[] chances(List<BookMove> moves, double spread) {
        double[] chances = new double[moves.size()];
        double total = 0;
        for (int index = 0; index < chances.length; index++) {
            double loss = moves.getFirst().discs() - moves.get(index).discs();
            chances[index] = StrictMath.pow(1 + loss / (LOSS_EXPONENT * spread), -LOSS_EXPONENT);
            total += chances[index];
        }
        for (int index = 0; index < chances.length; index++) {
            chances[index] /= total;
        }
        return chances;
    }
}
