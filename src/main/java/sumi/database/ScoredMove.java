package sumi.database;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.render.Numbers;
import sumi.search.Line;

/** A move with its games, beside what the engine and the book say of it, where they do. */
public record ScoredMove(Move move, ResultCounts results, Optional<Line> engine, Optional<Line> book) {
    /** The moves that were played, and then the engine's best if nobody played it. */
    public static List<ScoredMove> of(PlayedMoves played, Collection<Line> engine, Collection<Line> book) {
        Position position = played.position();
        Map<Move, ResultCounts> rows = new LinkedHashMap<>();
        played.moves().forEach(choice -> rows.put(choice.move(), choice.results()));
        engine.stream()
                .max(Comparator.comparingDouble(Line::score))
                .map(best -> PlayedMoves.representative(position, best.move()))
                .ifPresent(best -> rows.putIfAbsent(best, new ResultCounts(position.toMove())));
        return rows.entrySet().stream()
                .map(row -> new ScoredMove(
                        row.getKey(), row.getValue(), lineOf(row.getKey(), engine), lineOf(row.getKey(), book)))
                .toList();
    }

    /** Empty without one. */
    public static String scoreText(Optional<Line> line) {
        return line.map(known -> Numbers.score(known.score(), known.exact())).orElse("");
    }

    private static Optional<Line> lineOf(Move move, Collection<Line> lines) {
        return lines.stream().filter(line -> line.move().equals(move)).findFirst();
    }
}
