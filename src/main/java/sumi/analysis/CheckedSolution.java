package sumi.analysis;

import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.game.format.FileRecord;
import sumi.game.format.Problem;
import sumi.game.format.Problem.ListedMove;
import sumi.render.Numbers;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;

/** A solved position of a file, and how it compares with what the file claims. */
public record CheckedSolution(FileRecord.Good<Problem> source, SolveMode mode, SearchResult result) {
    public Problem problem() {
        return source.value();
    }

    public int score() {
        return comparable((int) result.score());
    }

    public List<Move> pv() {
        return result.best().map(Line::pv).orElse(List.of());
    }

    List<ListedMove> moves() {
        return result.lines().stream()
                .map(line -> new ListedMove(line.move(), comparable((int) line.score())))
                .toList();
    }

    /** A score as a person reads it: {@code +12}, or {@code win}. */
    public String describe(int score) {
        return mode == SolveMode.WIN_LOSS_DRAW
                ? List.of("loss", "draw", "win").get(Integer.signum(score) + 1)
                : Numbers.score(score, true);
    }

    /** The first claim of the file that this solution disproves. */
    public Optional<String> disagreement() {
        if (comparable(problem().score().orElse(score())) != score()) {
            return Optional.of(
                    contradiction("the score", score(), problem().score().getAsInt()));
        }
        for (ListedMove found : moves()) {
            int claimed = problem().scoreOf(found.move()).orElse(found.score());
            if (comparable(claimed) != found.score()) {
                return Optional.of(contradiction("the score of " + found.move(), found.score(), claimed));
            }
        }
        return Optional.empty();
    }

    public String toObf() {
        return Problem.of(problem().position(), moves()).toObf();
    }

    private int comparable(int score) {
        return mode == SolveMode.WIN_LOSS_DRAW ? Integer.signum(score) : score;
    }

    private String contradiction(String what, int found, int claimed) {
        return what + " is " + describe(found) + ", but the file says " + Numbers.score(claimed, true);
    }
}
