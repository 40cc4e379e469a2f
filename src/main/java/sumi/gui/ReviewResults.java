package sumi.gui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.analysis.ReviewListener;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;

/** What reviews have found. It is kept by position, so that it holds for any line that gets there. */
final class ReviewResults {
    private final Map<Position, PositionScore> scores = new HashMap<>();
    private final Map<MoveFrom, MoveReview> verdicts = new HashMap<>();

    private record MoveFrom(Position position, Move move) {
        MoveFrom(Game game, int ply) {
            this(game.positions().get(ply), game.moves().get(ply));
        }
    }

    /** Takes a review's findings on any thread. It stores each on the window's, and then runs {@code onChange}. */
    ReviewListener collector(Game game, Executor window, Runnable onChange) {
        return new ReviewListener() {
            @Override
            public void scored(PositionScore score) {
                window.execute(() -> {
                    scores.put(game.positions().get(score.ply()), score);
                    onChange.run();
                });
            }

            @Override
            public void judged(int ply, MoveReview move) {
                window.execute(() -> {
                    verdicts.put(new MoveFrom(game, ply), move);
                    onChange.run();
                });
            }
        };
    }

    /** For Black, in each position of the game; empty where no review has been. */
    List<Optional<Double>> scores(Game game) {
        return game.positions().stream()
                .map(position -> Optional.ofNullable(scores.get(position)).map(PositionScore::forBlack))
                .toList();
    }

    /** On the game's move at this index. */
    Optional<MoveReview> verdict(Game game, int ply) {
        return Optional.ofNullable(verdicts.get(new MoveFrom(game, ply)));
    }
}
