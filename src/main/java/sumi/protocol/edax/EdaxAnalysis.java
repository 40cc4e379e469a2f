package sumi.protocol.edax;

import static sumi.protocol.edax.EdaxText.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.analysis.ReviewListener;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Color;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.protocol.LineWriter;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/** Edax's {@code analyze}: Sumi's review, from the last move back, with the best alternative beside each move. */
record EdaxAnalysis(Game game, Engine engine, Limits limits, StopSignal stop, LineWriter writer)
        implements ReviewListener {
    /** A loss in discs above which Edax "disagrees strongly". */
    private static final int LARGE_LOSS = 4;

    void run() {
        writer.send("""

                              N     played        alternative
                ply  level   alt. move  score     score   move
                ---+-------+-----+-----------+--+---------------""");
        GameReview review = new Reviewer(engine, new ReviewSettings(limits, 0)).review(game, stop, this);
        writer.send("\n      | rejections : discs | errors    : discs | error rate |");
        for (Color side : Color.values()) {
            List<MoveReview> estimated = choices(review, side, false);
            List<MoveReview> proved = choices(review, side, true);
            writer.send(format(
                    "%s | %3d / %3d  :  %+4d | %3d / %3d :  %+4d |      %5.3f |",
                    side,
                    mistakes(estimated),
                    estimated.size(),
                    discsLost(estimated),
                    mistakes(proved),
                    proved.size(),
                    discsLost(proved),
                    (double) discsLost(proved) / Math.max(1, proved.size())));
        }
    }

    @Override
    public void scored(PositionScore score) {}

    @Override
    public void judged(int ply, MoveReview move) {
        Position position = game.positions().get(ply);
        List<Line> lines = engine.search(position, limits, 2, stop, _ -> {}).lines();
        Line best = lines.getFirst();
        Optional<Line> other =
                lines.stream().filter(line -> !line.move().equals(move.move())).findFirst();
        writer.send(format(
                        "%3d  %3d%4s%3d    %s    %+3d  ",
                        61 - position.empties(),
                        best.depth(),
                        best.confidence() < 100 ? "@" + best.confidence() + "%" : "",
                        position.legalMoves().size() - 1,
                        EdaxText.move(move.move(), move.side()),
                        Math.round(move.score()))
                + other.map(line -> comparison(move, line)).orElse(""));
    }

    /** The review's verdict stands where the search for an alternative sees it otherwise. */
    private static String comparison(MoveReview move, Line other) {
        long score = Math.round(move.score());
        boolean wasBest = move.best().equals(move.move());
        long alternative = wasBest ? Math.min(score, Math.round(other.score())) : Math.round(move.bestScore());
        String remark =
                move.exact() ? "<- Mistake" : "<- Edax disagrees" + (loss(move) > LARGE_LOSS ? " strongly" : "");
        return format(
                " %c   %+3d     %s %s",
                "<=>".charAt(1 + Long.signum(score - alternative)),
                alternative,
                EdaxText.move(wasBest ? other.move() : move.best(), move.side()),
                loss(move) > 0 ? remark : "");
    }

    /** A side's moves that were not forced. */
    private List<MoveReview> choices(GameReview review, Color side, boolean exact) {
        List<MoveReview> moves = review.moves();
        return IntStream.range(0, moves.size())
                .filter(ply -> game.positions().get(ply).legalMoves().size() > 1)
                .mapToObj(moves::get)
                .filter(move -> move.side() == side && move.exact() == exact)
                .toList();
    }

    private static long mistakes(List<MoveReview> moves) {
        return moves.stream().filter(move -> loss(move) > 0).count();
    }

    private static long discsLost(List<MoveReview> moves) {
        return moves.stream().mapToLong(EdaxAnalysis::loss).sum();
    }

    private static long loss(MoveReview move) {
        return Math.round(move.bestScore()) - Math.round(move.score());
    }
}
