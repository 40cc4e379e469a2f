package sumi.protocol.cassio;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.core.Words;
import sumi.engine.Engine;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.render.Numbers;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.ScoreWindow;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/**
 * A search as Cassio asks for it, and the line that answers it.
 *
 * @param depth empty for a search to the end
 * @param precision the confidence, in percent, that is enough for an ending
 */
record CassioSearch(Position position, double alpha, double beta, OptionalInt depth, int precision) {
    static CassioSearch midgame(List<String> words) {
        return parse(words, "ALPHA BETA DEPTH PRECISION");
    }

    static CassioSearch endgame(List<String> words) {
        return parse(words, "ALPHA BETA PRECISION");
    }

    static String effort(long nodes, Duration time) {
        return "node " + nodes + ", time " + Numbers.seconds(time);
    }

    String run(Engine engine, StopSignal stop, Consumer<SearchResult> progress) {
        if (depth.isPresent()) {
            return answer(engine.search(position, Limits.ofLevel(depth.getAsInt()), 1, stop, progress));
        }
        Consumer<SearchResult> stopWhenSureEnough = result -> {
            if (precision < 100 && result.best().filter(this::isSureEnough).isPresent()) {
                stop.stop();
            }
        };
        return answer(engine.solveWithin(position, window(), stop, progress.andThen(stopWhenSureEnough)));
    }

    private static CassioSearch parse(List<String> words, String numberNames) {
        int count = Words.split(numberNames).size();
        if (words.size() <= count) {
            throw new BadInputException("expected POSITION " + numberNames);
        }
        List<String> numbers = words.subList(words.size() - count, words.size());
        return new CassioSearch(
                Position.parse(String.join("", words.subList(0, words.size() - count))),
                Words.decimal(numbers.get(0)),
                Words.decimal(numbers.get(1)),
                count == 3
                        ? OptionalInt.empty()
                        : OptionalInt.of(Math.clamp(Words.integer(numbers.get(2)), 1, Limits.MAX_LEVEL)),
                Require.inRange("the precision", Words.integer(numbers.getLast()), 0, 100));
    }

    private boolean isSureEnough(Line line) {
        return line.depth() >= position.empties() && line.confidence() >= precision;
    }

    private ScoreWindow window() {
        return ScoreWindow.around(alpha, beta);
    }

    private String answer(SearchResult result) {
        Line line = result.best().orElse(new Line(result.score(), 0, 100, true, List.of(Move.PASS)));
        double lower = line.score();
        double upper = line.score();
        if (depth.isEmpty() && line.depth() >= position.empties() && !position.isOver()) {
            lower = line.score() <= window().lower() ? -64 : lower;
            upper = line.score() >= window().upper() ? 64 : upper;
        }
        return String.join(
                ", ",
                position.toString().replace(" ", ""),
                "move " + variation(List.of(line.move())),
                "depth " + line.depth(),
                "@" + line.confidence() + "%",
                bound(lower) + " <= v <= " + bound(upper),
                variation(line.pv()),
                effort(result.nodes(), result.elapsed()));
    }

    private String bound(double score) {
        return (position.toMove() == Color.BLACK ? "B" : "W") + Numbers.score(score, false);
    }

    /** Black's moves are in upper case and White's in lower. */
    private String variation(List<Move> moves) {
        StringBuilder text = new StringBuilder();
        Color side = position.toMove();
        for (Move move : moves) {
            String name = move.isPass() ? "pa" : move.toString();
            text.append(side == Color.BLACK ? name.toUpperCase(Locale.ROOT) : name);
            side = side.opponent();
        }
        return text.toString();
    }
}
