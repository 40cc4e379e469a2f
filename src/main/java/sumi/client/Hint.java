package sumi.client;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sumi.board.Move;

/**
 * An NBoard engine's opinion of one move. A later hint for the same move replaces it.
 *
 * @param pv the move, and the play expected to follow
 * @param score in discs for the side to move
 * @param depth as the engine words it: {@code 18}, {@code 22@98%}, {@code 100%W}
 */
public record Hint(List<Move> pv, double score, String depth, boolean fromBook) {
    public Hint {
        pv = List.copyOf(pv);
    }

    public Move move() {
        return pv.getFirst();
    }

    public boolean exact() {
        return depth.equals("100%");
    }

    /** Reads {@code search PV SCORE 0 DEPTH} or {@code book PV SCORE GAMES DEPTH}; any other line gives nothing. */
    static Optional<Hint> parse(String line) {
        String[] words = line.split("\\s+", -1);
        if (words.length < 5 || !(words[0].equals("search") || words[0].equals("book"))) {
            return Optional.empty();
        }
        List<Move> pv = parseMoves(words[1]);
        OptionalDouble score = parseScore(words[2]);
        return pv.isEmpty() || score.isEmpty()
                ? Optional.empty()
                : Optional.of(new Hint(pv, score.getAsDouble(), words[4], words[0].equals("book")));
    }

    /** A score may be a pair, for draws counted to Black and to White; the truth lies between them. */
    static OptionalDouble parseScore(String text) {
        try {
            return Arrays.stream(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .filter(Double::isFinite)
                    .average();
        } catch (NumberFormatException _) {
            return OptionalDouble.empty();
        }
    }

    private static List<Move> parseMoves(String text) {
        String pairs = text.replace("--", "pa").replace("-", "");
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i + 2 <= pairs.length(); i += 2) {
            Optional<Move> move = Move.tryParse(pairs.substring(i, i + 2));
            if (move.isEmpty()) {
                break;
            }
            moves.add(move.get());
        }
        return moves;
    }
}
