package sumi.gui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.analysis.ReviewListener;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameCursor;

/** What the review of one line has found so far. It also speaks for another line, as far as that goes the same way. */
final class ReviewResults {
    private final Game reviewed;
    private final Map<Integer, PositionScore> scores = new TreeMap<>();
    private final Map<Integer, MoveReview> verdicts = new TreeMap<>();

    ReviewResults(Game reviewed) {
        this.reviewed = reviewed;
    }

    /** Takes a review's findings on any thread. It stores each on the window's, and then runs {@code onChange}. */
    ReviewListener collector(Executor window, Runnable onChange) {
        return new ReviewListener() {
            @Override
            public void scored(PositionScore score) {
                window.execute(() -> {
                    scores.put(score.ply(), score);
                    onChange.run();
                });
            }

            @Override
            public void judged(int ply, MoveReview move) {
                window.execute(() -> {
                    verdicts.put(ply, move);
                    onChange.run();
                });
            }
        };
    }

    int pliesInCommon(Game line) {
        return reviewed.pliesInCommon(line);
    }

    /** Of each position of the line; empty where the review has not been. */
    List<Optional<PositionScore>> scores(Game line) {
        int common = pliesInCommon(line);
        return IntStream.rangeClosed(0, line.moves().size())
                .mapToObj(ply -> Optional.ofNullable(ply <= common ? scores.get(ply) : null))
                .toList();
    }

    /** On the line's move at this index. */
    Optional<MoveReview> verdict(Game line, int ply) {
        return Optional.ofNullable(ply < pliesInCommon(line) ? verdicts.get(ply) : null);
    }

    /** On the move that the reviewed line has in this position, whichever move follows here. */
    Optional<MoveReview> verdictAt(GameCursor place) {
        return Optional.ofNullable(place.ply() <= pliesInCommon(place.line()) ? verdicts.get(place.ply()) : null);
    }

    /** Empty until the review has ended. */
    Optional<GameReview> whole() {
        int plies = reviewed.moves().size();
        return verdicts.size() == plies && scores.size() == plies + 1
                ? Optional.of(new GameReview(reviewed, List.copyOf(scores.values()), List.copyOf(verdicts.values())))
                : Optional.empty();
    }

    /** The index of the move that decided the game, if the line has it. */
    Optional<Integer> decidingPly(Game line) {
        return whole().flatMap(review -> review.decidingMove().map(review.moves()::indexOf))
                .filter(ply -> ply < pliesInCommon(line));
    }

    /** The index of the nearest mistake after the cursor or, with a step of -1, before it. */
    Optional<Integer> nearestMistake(GameCursor place, int step) {
        return Stream.iterate(
                        place.ply() + step,
                        ply -> ply >= 0 && ply <= place.line().moves().size(),
                        ply -> ply + step)
                .filter(ply ->
                        verdict(place.line(), ply).filter(MoveReview::isMistake).isPresent())
                .findFirst();
    }

    ReviewResults turned(Symmetry symmetry) {
        ReviewResults turned = new ReviewResults(reviewed.turned(symmetry));
        turned.scores.putAll(scores);
        verdicts.forEach((ply, verdict) -> turned.verdicts.put(ply, verdict.turned(symmetry)));
        return turned;
    }
}
