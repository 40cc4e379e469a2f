package sumi.cli;

import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.game.format.Problem;
import sumi.game.format.Problem.ScoredMove;
import sumi.protocol.JsonLine;
import sumi.protocol.Numbers;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;

/** A solved position of a file, and how it compares with what the file claims. */
record CheckedSolution(long number, Problem problem, SolveMode mode, SearchResult result) {
    int score() {
        return comparable((int) result.score());
    }

    List<Move> pv() {
        return result.best().map(Line::pv).orElse(List.of());
    }

    List<ScoredMove> moves() {
        return result.lines().stream()
                .map(line -> new ScoredMove(line.move(), comparable((int) line.score())))
                .toList();
    }

    /** A score as a person reads it: {@code +12}, or {@code win}. */
    String describe(int score) {
        return mode == SolveMode.WIN_LOSS_DRAW
                ? List.of("loss", "draw", "win").get(Integer.signum(score) + 1)
                : Numbers.score(score, true);
    }

    /** The first claim of the file that this solution disproves. */
    Optional<String> disagreement() {
        if (comparable(problem.score().orElse(score())) != score()) {
            return Optional.of(
                    contradiction("the score", score(), problem.score().getAsInt()));
        }
        for (ScoredMove found : moves()) {
            for (ScoredMove claimed : problem.moves()) {
                if (claimed.move().equals(found.move()) && comparable(claimed.score()) != found.score()) {
                    return Optional.of(contradiction("the score of " + found.move(), found.score(), claimed.score()));
                }
            }
        }
        return Optional.empty();
    }

    String toObf() {
        return Problem.of(problem.position(), moves()).toObf();
    }

    /** The number comes first, so that {@code sort} can merge shards. */
    void writeJson(JsonLine json) {
        json.put("number", number)
                .put("board", problem.position().toString())
                .put("move", pv().isEmpty() ? null : pv().getFirst().toString())
                .put("score", score())
                .putStrings("pv", pv())
                .put("nodes", result.nodes())
                .putSeconds("seconds", result.elapsed());
        if (mode == SolveMode.ALL_MOVES) {
            json.putObjects(
                    "moves",
                    result.lines(),
                    (line, item) -> item.put("move", line.move().toString())
                            .putScore("score", line.score(), true)
                            .putStrings("pv", line.pv()));
        }
        problem.score()
                .ifPresent(expected ->
                        json.put("expected", expected).put("ok", disagreement().isEmpty()));
    }

    private int comparable(int score) {
        return mode == SolveMode.WIN_LOSS_DRAW ? Integer.signum(score) : score;
    }

    private String contradiction(String what, int found, int claimed) {
        return what + " is " + describe(found) + ", but the file says " + Numbers.score(claimed, true);
    }
}
