package sumi.practice.drill;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiPredicate;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.game.Game;
import sumi.search.StopSignal;

/** The positions in which the user went wrong. A game is reviewed when the one before it has no question left. */
public final class OwnMistakes implements Topic {
    private final Iterator<Game> games;
    private final BiPredicate<Game, Color> isUser;
    private final Queue<Question> found = new ArrayDeque<>();

    /** {@code isUser} says whether the user played that side of a game. */
    public OwnMistakes(Iterator<Game> games, BiPredicate<Game, Color> isUser) {
        this.games = games;
        this.isUser = isUser;
    }

    /** Given games, the drill is about those alone. */
    @Override
    public boolean covers(Exercise exercise) {
        return exercise.kind() == Exercise.Kind.MISTAKE && !games.hasNext();
    }

    @Override
    public Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop) {
        while (found.isEmpty() && games.hasNext()) {
            Game game = games.next();
            if (isUser.test(game, Color.BLACK) || isUser.test(game, Color.WHITE)) {
                review(game, examiner, history, stop);
                // Kept at once, so that those which this drill does not reach are due in the next.
                history.add(found.stream().map(Question::exercise).toList());
            }
        }
        return Optional.ofNullable(found.poll());
    }

    private void review(Game game, Examiner examiner, DrillHistory history, StopSignal stop) {
        List<MoveReview> moves =
                examiner.reviewer().reviewAfresh(game, stop, _ -> {}).moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            MoveReview move = moves.get(ply);
            Game before = game.upTo(ply);
            String origin = "move " + move.number()
                    + game.info().label().map(label -> " of " + label).orElse("") + ", where " + move.move()
                    + " was played";
            Exercise exercise = new Exercise(Exercise.Kind.MISTAKE, before.position(), before.lastSquare(), origin);
            if (move.isMistake() && isUser.test(game, move.side()) && history.isNewOrDue(exercise)) {
                Question question = examiner.pose(exercise, stop);
                // A review has hindsight. What a search from the position cannot see makes no fair question.
                if (!question.rightMoves().contains(move.move())) {
                    found.add(question);
                }
            }
        }
    }
}
