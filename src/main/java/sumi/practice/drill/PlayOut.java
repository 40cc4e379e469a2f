package sumi.practice.drill;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.render.Numbers;
import sumi.search.Line;
import sumi.search.StopSignal;

/**
 * An ending that the user plays to its last move against perfect defence. A position in which they let the win or the
 * draw go is due in the next drill. One thread uses it at a time, and a call that is stopped changes nothing.
 */
public final class PlayOut {
    public static final int DEFAULT_EMPTIES = 12;

    /**
     * One move of the user's.
     *
     * @param replies all that followed until it was their choice again, passes included
     */
    public record Step(Answer answer, List<Move> replies) {
        /** Whether it kept the result. */
        public boolean isRight() {
            return answer.isRight();
        }

        /** {@code b2 (-4) costs 10 discs, and the win. Best was a8 (+6).} */
        public String verdict() {
            Line best = answer.question().best();
            String played = scored(answer.played().orElseThrow());
            if (answer.cost() == 0) {
                return played + " is best.";
            }
            String result = best.score() > 0 ? "the win" : "the draw";
            String outcome = !isRight() ? ", and " + result : best.score() > 0 ? ", but keeps " + result : "";
            return played + " costs " + discs(answer.cost()) + outcome + ". Best was " + scored(best) + ".";
        }

        /** {@code White plays h1, you pass, White plays h2.} Empty if the move ended the game. */
        public String reply() {
            Color defender = answer.question().position().toMove().opponent();
            StringJoiner text = new StringJoiner(", ", "", ".").setEmptyValue("");
            for (int ply = 0; ply < replies.size(); ply++) {
                Move move = replies.get(ply);
                text.add(ply % 2 == 1 ? "you pass" : defender + (move.isPass() ? " passes" : " plays " + move));
            }
            return text.toString();
        }

        private static String scored(Line line) {
            return line.move() + " (" + Numbers.score(line.score(), true) + ")";
        }
    }

    /** Where the user has a move to choose. */
    private record Choice(Game game, Question question) {}

    private final Examiner examiner;
    private final DrillHistory history;
    private final Choice first;
    private final Deque<Choice> earlier = new ArrayDeque<>();
    private final Set<Position> tried = new HashSet<>();
    private Game game;

    /** Nothing once the game is over. */
    private Optional<Question> question;

    private int takenBack;

    private PlayOut(Choice first, Examiner examiner, DrillHistory history) {
        history.prepareToWrite();
        this.first = first;
        this.examiner = examiner;
        this.history = history;
        game = first.game;
        question = Optional.of(first.question);
    }

    /** From the game's last position. The user has the side that moves next. */
    public static PlayOut from(Game game, Examiner examiner, DrillHistory history, StopSignal stop) {
        Position last = game.position();
        if (last.isOver()) {
            throw new BadInputException("the game is over: go back to where the ending starts");
        }
        if (last.empties() > Endings.MOST_EMPTIES) {
            throw new BadInputException("an ending has at most " + Endings.MOST_EMPTIES
                    + " empty squares, and this position has " + last.empties());
        }
        Game start = last.mustPass() ? game.play(Move.PASS) : game;
        return new PlayOut(new Choice(start, examiner.pose(Endings.exercise(start), stop)), examiner, history);
    }

    /** A new ending, which can be won or drawn. */
    public static PlayOut generated(
            int empties, RandomGenerator random, Examiner examiner, DrillHistory history, StopSignal stop) {
        Question question =
                Endings.generated(empties, random).next(examiner, history, stop).orElseThrow();
        return new PlayOut(new Choice(Game.startingAt(question.position()), question), examiner, history);
    }

    /** Up to the user's next choice, or the end. */
    public Game game() {
        return game;
    }

    public Color side() {
        return first.game.position().toMove();
    }

    public String title() {
        return "Play it out: " + first.question.exercise().origin();
    }

    /** {@code You are Black, and can win by 4.} */
    public String task() {
        int target = target();
        String goal = target > 0 ? "can win by " + target : target == 0 ? "can draw" : "need lose by only " + -target;
        return "You are " + side() + ", and " + goal + ".";
    }

    /** The user's lead at the end of perfect play from the start. */
    public int target() {
        return (int) first.question.best().score();
    }

    public boolean isOver() {
        return question.isEmpty();
    }

    public Line best() {
        return open().best();
    }

    /** Judges the move, and makes the defence's reply. An illegal one is refused. */
    public Step play(Move move, StopSignal stop) {
        Question asked = open();
        Answer answer = new Answer(asked, Optional.of(asked.lineOf(move)));
        Game after = defended(game.play(move), stop);
        Optional<Question> next = Optional.of(after)
                .filter(played -> !played.position().isOver())
                .map(played -> examiner.pose(Endings.exercise(played), stop));
        boolean counts = !answer.isRight() || (earlier.isEmpty() && target() >= 0);
        if (tried.add(asked.position()) && counts) {
            history.record(answer);
        }
        List<Move> replies =
                after.moves().subList(game.moves().size() + 1, after.moves().size());
        earlier.push(new Choice(game, asked));
        game = after;
        question = next;
        return new Step(answer, replies);
    }

    public boolean canTakeBack() {
        return !earlier.isEmpty();
    }

    /** Goes back to the user's last choice. */
    public void takeBack() {
        if (!canTakeBack()) {
            throw new BadInputException("there is nothing to undo");
        }
        Choice last = earlier.pop();
        game = last.game;
        question = Optional.of(last.question);
        takenBack++;
    }

    /** The user's lead at the end, if they play perfectly from here on. */
    public int score() {
        Position last = game.position();
        return question.map(open -> (int) open.best().score())
                .orElseGet(() -> last.toMove() == side() ? last.finalScore() : -last.finalScore());
    }

    /** {@code You won by 2, 2 discs short of perfect play.} */
    public String summary() {
        int score = score();
        String result = score > 0 ? "won by " + score : score == 0 ? "drew" : "lost by " + -score;
        String loss = discs(target() - score);
        String help = takenBack == 0 ? "" : " You took back " + Numbers.counted(takenBack, "move") + ".";
        if (!isOver()) {
            return "You stopped before the end, with " + loss + " lost." + help;
        }
        return "You " + result
                + (score == target() ? ", as perfect play does." : ", " + loss + " short of perfect play.") + help;
    }

    private Question open() {
        return question.orElseThrow(() -> new BadInputException("the game is over"));
    }

    private Game defended(Game from, StopSignal stop) {
        Game after = from;
        while (after.position().mustPass()
                || (after.position().toMove() != side() && !after.position().isOver())) {
            after = after.play(examiner.perfectMove(after.position(), stop));
        }
        return after;
    }

    private static String discs(double count) {
        return Numbers.counted(Math.round(count), "disc");
    }
}
