package sumi.analysis;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import sumi.analysis.MoveReview.Source;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.engine.Engine;
import sumi.game.BoardTurn;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * Judges single moves, by a search or by the book, whichever errs less. A move that seems to lose is searched again,
 * deeper. Each method throws {@link CancellationException} when stopped.
 */
public record MoveJudge(Engine engine, ReviewSettings settings, StopSignal stop) {
    /** No move can score more. */
    private static final int WIPE_OUT = 64;

    /** A gap of this share of the error may outgrow the error in a deeper search. */
    private static final double SUSPECT = 0.5;

    /** Where the two err about alike, the book judges, since a player can look its values up. */
    private static final double NEAR_TIE = 1.1;

    /** Judges a move after the game's last, with no hindsight. */
    public MoveReview judge(Game before, Move move) {
        Position position = before.position();
        return compare(position, limits -> value(position.play(move), limits).after(move))
                .verdict(before.moveNumber(before.moves().size()), position.toMove());
    }

    /** @param played the played move and its score, for a search within these limits */
    Comparison compare(Position position, Function<Limits, ScoredLine> played) {
        Comparison first = compareWithin(settings.limits(), position, played.apply(settings.limits()));
        return first.source() != Source.EXACT && first.gap() > SUSPECT * first.error()
                ? compareWithin(settings.deeper(), position, played.apply(settings.deeper()))
                : first;
    }

    ScoredLine value(Position position, Limits limits) {
        SearchResult result = search(position, limits, 1);
        return result.best().map(line -> scored(position, line)).orElse(new ScoredLine(List.of(), result.score(), 0));
    }

    private Comparison compareWithin(Limits limits, Position position, ScoredLine played) {
        if (position.legalMoves().size() == 1 || (played.exact() && played.score() == WIPE_OUT)) {
            return new Comparison(played, Optional.empty(), 0, played.exact() ? Source.EXACT : Source.FORCED, 0);
        }
        Comparison searched = bySearch(position, played, limits);
        return searched.deviation() == 0
                ? searched
                : byBook(position, played)
                        .filter(book -> book.deviation() < NEAR_TIE * searched.deviation())
                        .orElse(searched);
    }

    /** The played move keeps the score that it came with, which rests on more than this one search. */
    private Comparison bySearch(Position position, ScoredLine played, Limits limits) {
        Line first = search(position, limits, 1).lines().getFirst();
        ScoredLine best = scored(position, first);
        Optional<ScoredLine> rival = rival(position, played, List.of(best));
        if (rival.isEmpty() && !best.exact() && best.score() - played.score() > best.deviation()) {
            // The search liked the played move for a score that it does not have, so the second best may be better.
            List<Line> lines =
                    search(position, limits, alike(position, played).size() + 1).lines();
            rival = rival(
                    position,
                    played,
                    lines.stream().map(line -> scored(position, line)).toList());
        }
        Source source = best.exact() && played.exact() ? Source.EXACT : Source.SEARCH;
        return new Comparison(played, rival, best.deviation(), source, first.depth());
    }

    /** Both scores are the book's if it has both, so that the verdict is what the book shows. */
    private Optional<Comparison> byBook(Position position, ScoredLine played) {
        Book book = engine.book();
        List<ScoredLine> lines = book.moves(position).stream()
                .map(move -> new ScoredLine(book.line(position, move.move()), move.discs(), ErrorModel.deviation(move)))
                .toList();
        ScoredLine own = lines.stream()
                .filter(line -> line.move().equals(played.move()) && !played.exact())
                .findFirst()
                .orElse(played);
        Optional<ScoredLine> rival = rival(position, played, lines);
        // The position is proved only if all the book's moves are.
        return Stream.concat(rival.stream(), lines.stream())
                .filter(line -> !line.exact())
                .findFirst()
                .or(() -> lines.stream().findFirst())
                .map(line -> new Comparison(own, rival, line.deviation(), Source.BOOK, 0));
    }

    private static Optional<ScoredLine> rival(Position position, ScoredLine played, List<ScoredLine> lines) {
        List<Move> alike = alike(position, played);
        return lines.stream().filter(line -> !alike.contains(line.move())).findFirst();
    }

    /** A mirror image of the played move is that move: a gap between their scores is only the search's error. */
    private static List<Move> alike(Position position, ScoredLine played) {
        return BoardTurn.movesAlike(position, played.move());
    }

    private ScoredLine scored(Position position, Line line) {
        double deviation = ErrorModel.of(engine).deviation(position.empties(), line);
        return new ScoredLine(line.pv(), line.score(), deviation);
    }

    private SearchResult search(Position position, Limits limits, int lines) {
        SearchResult result = position.empties() <= settings.exactEmpties()
                ? engine.solve(position, SolveMode.BEST_MOVE, stop, _ -> {})
                : engine.search(position, limits, lines, stop, _ -> {});
        if (stop.isStopped()) {
            throw new CancellationException("the review was stopped");
        }
        return result;
    }
}
