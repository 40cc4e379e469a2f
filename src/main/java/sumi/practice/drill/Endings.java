package sumi.practice.drill;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.game.Game;
import sumi.io.Require;
import sumi.practice.RandomOpening;
import sumi.render.Numbers;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/** Endings that the mover wins or draws with one or two moves, while most moves throw that away. */
public final class Endings implements Topic {
    public static final int DEFAULT_EMPTIES = 10;
    public static final int FEWEST_EMPTIES = 4;
    public static final int MOST_EMPTIES = 24;

    private static final int MOST_RIGHT_MOVES = 2;
    private static final Limits QUICK = Limits.ofLevel(2);
    private static final int CHOICES = 3;

    private interface Games {
        Optional<Game> next(Examiner examiner, StopSignal stop);
    }

    private final int empties;
    private final Games games;

    private Endings(int empties, Games games) {
        this.empties = Require.inRange("the number of empty squares", empties, FEWEST_EMPTIES, MOST_EMPTIES);
        this.games = games;
    }

    /** From close games that the engine plays for the purpose. */
    public static Endings generated(int empties, RandomGenerator random) {
        return new Endings(empties, (examiner, stop) -> Optional.of(closeGame(empties, random, examiner, stop)));
    }

    public static Endings of(int empties, Iterator<Game> games) {
        return new Endings(empties, (_, _) -> games.hasNext() ? Optional.of(games.next()) : Optional.empty());
    }

    @Override
    public boolean covers(Exercise exercise) {
        return exercise.kind() == Exercise.Kind.ENDING && exercise.position().empties() == empties;
    }

    @Override
    public Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop) {
        for (var game = games.next(examiner, stop); game.isPresent(); game = games.next(examiner, stop)) {
            Optional<Question> question = game.get()
                    .atEmpties(empties)
                    .filter(part -> part.position().legalMoves().size() > MOST_RIGHT_MOVES)
                    .map(Endings::exercise)
                    .filter(exercise -> !history.knows(exercise))
                    .map(exercise -> examiner.pose(exercise, stop))
                    .filter(Endings::isSharp);
            if (question.isPresent()) {
                return question;
            }
        }
        return Optional.empty();
    }

    /** The game's last position. */
    static Exercise exercise(Game game) {
        String origin = Numbers.counted(game.position().empties(), "empty square")
                + game.info().label().map(label -> ", " + label).orElse("");
        return new Exercise(Exercise.Kind.ENDING, game.position(), game.lastSquare(), origin);
    }

    private static boolean isSharp(Question question) {
        int right = question.rightMoves().size();
        return question.best().score() >= 0
                && right <= MOST_RIGHT_MOVES
                && 2 * right < question.lines().size();
    }

    /** Of its few best moves, each side plays the one that leaves the game most even. */
    private static Game closeGame(int empties, RandomGenerator random, Examiner examiner, StopSignal stop) {
        Game game = RandomOpening.even(RandomOpening.PLIES, random, examiner.engine());
        while (game.position().mustPass()
                || (!game.position().isOver() && game.position().empties() > empties)) {
            List<Line> lines = examiner.bySearch(game.position(), QUICK, CHOICES, stop);
            Move move = lines.stream()
                    .min(Comparator.comparingDouble(line -> Math.abs(line.score())))
                    .orElseThrow()
                    .move();
            game = game.play(move);
        }
        return game;
    }
}
