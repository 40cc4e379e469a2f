package sumi.practice.drill;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.io.Require;
import sumi.practice.OpeningSource;
import sumi.search.Line;
import sumi.search.StopSignal;

/** Lines of play from an opening: the user finds one side's moves, and the other side varies among its good ones. */
public final class OpeningLines implements Topic {
    public static final int DEFAULT_MOVES = 5;

    private static final int MOST_MOVES = 30;
    private static final int REPLIES = 4;

    /** Lines in a row without a choice for the user, after which the opening is taken to have none. */
    private static final int MOST_BARREN_LINES = 20;

    private final OpeningSource openings;
    private final Color side;
    private final int movesPerLine;
    private final RandomGenerator random;
    private final Game first;
    private @Nullable Game line;
    private int movesAsked;

    public OpeningLines(OpeningSource openings, Color side, int movesPerLine, RandomGenerator random) {
        this.openings = openings;
        this.side = side;
        this.movesPerLine = Require.inRange("the number of moves in a line", movesPerLine, 1, MOST_MOVES);
        this.random = random;
        this.first = openings.draw(random);
        this.line = first;
    }

    @Override
    public boolean covers(Exercise exercise) {
        return exercise.kind() == Exercise.Kind.OPENING
                && exercise.position().toMove() == side
                && exercise.origin().contains("after " + first.transcript());
    }

    @Override
    public Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop) {
        for (int tries = 0; tries < MOST_BARREN_LINES; tries++) {
            if (line == null || movesAsked == movesPerLine) {
                line = openings.draw(random);
                movesAsked = 0;
            }
            Game game = untilUsersChoice(line, examiner, stop);
            if (!game.position().isOver()) {
                line = game;
                movesAsked++;
                return Optional.of(examiner.pose(exercise(game), stop));
            }
            line = null;
        }
        return Optional.empty();
    }

    @Override
    public void answered(Answer answer) {
        if (line != null) {
            line = line.play(answer.sequel());
        }
    }

    private Game untilUsersChoice(Game from, Examiner examiner, StopSignal stop) {
        Game game = from;
        while (!game.position().isOver()
                && (game.position().toMove() != side
                        || game.position().legalMoves().size() == 1)) {
            List<Line> lines = examiner.byBook(game.position(), REPLIES, stop);
            List<Move> good = lines.stream()
                    .filter(reply -> reply.score() >= lines.getFirst().score() - Question.TOLERANCE)
                    .map(Line::move)
                    .toList();
            game = game.play(good.get(random.nextInt(good.size())));
        }
        return game;
    }

    /** {@code Tiger, after f5d6c3d3c4}. */
    static String origin(Game game) {
        String name =
                OpeningNames.latest(game.positions()).map(text -> text + ", ").orElse("");
        return name + (game.moves().isEmpty() ? "the start" : "after " + game.transcript());
    }

    private static Exercise exercise(Game game) {
        return new Exercise(Exercise.Kind.OPENING, game.position(), game.lastSquare(), origin(game));
    }
}
