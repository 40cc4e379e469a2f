package sumi.gui.control;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.analysis.ReviewListener;
import sumi.analysis.SavedReview;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;

/** What the review of one line has found so far. It also speaks for another line, as far as that goes the same way. */
public final class ReviewResults {
    private final Game reviewed;
    private final Map<Integer, PositionScore> scores = new TreeMap<>();
    private final SortedMap<Integer, MoveReview> verdicts = new TreeMap<>();

    ReviewResults(Game reviewed) {
        this.reviewed = reviewed;
    }

    /** The verdicts that the tree holds on the line's first moves. */
    static ReviewResults savedIn(GameTree tree, Game line) {
        int plies = (int) IntStream.range(0, line.moves().size())
                .takeWhile(ply -> SavedReview.verdict(tree, line, ply).isPresent())
                .count();
        ReviewResults saved = new ReviewResults(line);
        SavedReview.of(tree, line.upTo(plies)).ifPresent(review -> {
            review.scores().forEach(score -> saved.scores.put(score.ply(), score));
            review.moves().forEach(move -> saved.verdicts.put(saved.verdicts.size(), move));
        });
        return saved;
    }

    /** How many of the line's moves it has judged. */
    public int judgedIn(Game line) {
        return verdicts.headMap(pliesInCommon(line)).size();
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
    public List<Optional<PositionScore>> scores(Game line) {
        int common = pliesInCommon(line);
        return IntStream.rangeClosed(0, line.moves().size())
                .mapToObj(ply -> Optional.ofNullable(ply <= common ? scores.get(ply) : null))
                .toList();
    }

    /** On the line's move at this index. */
    public Optional<MoveReview> verdict(Game line, int ply) {
        return Optional.ofNullable(ply < pliesInCommon(line) ? verdicts.get(ply) : null);
    }

    /** On the move that the reviewed line has in this position, whichever move follows here. */
    public Optional<MoveReview> verdictAt(GameCursor place) {
        return Optional.ofNullable(place.ply() <= pliesInCommon(place.line()) ? verdicts.get(place.ply()) : null);
    }

    /** Empty until the review has ended. */
    public Optional<GameReview> whole() {
        int plies = reviewed.moves().size();
        return verdicts.size() == plies && scores.size() == plies + 1
                ? Optional.of(new GameReview(reviewed, List.copyOf(scores.values()), List.copyOf(verdicts.values())))
                : Optional.empty();
    }

    /** The index of the move that decided the game, if the line has it. */
    public Optional<Integer> decidingPly(Game line) {
        return whole().flatMap(review -> review.decidingMove().map(review.moves()::indexOf))
                .filter(ply -> ply < pliesInCommon(line));
    }

    /** {@code ??} for the move that decided the game, {@code ?} for another mistake, and else nothing. */
    public String mark(Game line, int ply) {
        Optional<MoveReview> verdict = verdict(line, ply).filter(move -> move.loss() > 0);
        if (verdict.isPresent() && decidingPly(line).equals(Optional.of(ply))) {
            return "??";
        }
        return verdict.filter(MoveReview::isMistake).isPresent() ? "?" : "";
    }

    /** The index of the nearest mistake after the cursor or, with a step of -1, before it. */
    public Optional<Integer> nearestMistake(GameCursor place, int step) {
        return Stream.iterate(
                        place.ply() + step,
                        ply -> ply >= 0 && ply <= place.line().moves().size(),
                        ply -> ply + step)
                .filter(ply -> !mark(place.line(), ply).isEmpty())
                .findFirst();
    }

    ReviewResults turned(Symmetry symmetry) {
        ReviewResults turned = new ReviewResults(reviewed.turned(symmetry));
        turned.scores.putAll(scores);
        verdicts.forEach((ply, verdict) -> turned.verdicts.put(ply, verdict.turned(symmetry)));
        return turned;
    }
}
