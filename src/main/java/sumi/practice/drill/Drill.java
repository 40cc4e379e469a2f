package sumi.practice.drill;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import sumi.board.Move;
import sumi.io.Require;
import sumi.render.Numbers;
import sumi.search.StopSignal;

/**
 * One sitting. It asks what is due, then new questions, and last, once more, those that were missed. One thread uses it
 * at a time.
 */
public final class Drill {
    public static final int DEFAULT_LENGTH = 10;

    /** Why a question is asked. */
    public enum Reason {
        DUE,
        NEW,
        /** It was missed in this sitting. The user has just seen the answer, so this try is not recorded. */
        RETRY
    }

    /**
     * A question as it is put.
     *
     * @param number from 1; that of the last question for a retry
     */
    public record Turn(Question question, int number, Reason reason) {
        /** {@code 3. Ending: 10 empty squares}. */
        public String title() {
            String start = switch (reason) {
                case DUE -> number + ". Due ";
                case NEW -> number + ". New ";
                case RETRY -> "Once more, the ";
            };
            return start + question.exercise().kind().noun() + ": "
                    + question.exercise().origin();
        }
    }

    /** The first tries of a sitting. */
    public record Tally(int asked, int right, double discsLost) {
        public String describe() {
            if (asked == 0) {
                return "No question was answered.";
            }
            String lost = Numbers.decimal(discsLost, discsLost % 1 == 0 ? 0 : 2) + " discs lost";
            return right + " of " + asked + " right" + (discsLost > 0 ? ", " + lost : "") + "."
                    + (right < asked ? " What you missed is due in the next drill." : "");
        }
    }

    private final Topic topic;
    private final Examiner examiner;
    private final DrillHistory history;
    private final int length;
    private final Queue<Exercise> due = new ArrayDeque<>();
    private final Queue<Question> missed = new ArrayDeque<>();
    private int number;
    private Tally tally = new Tally(0, 0, 0);

    /** {@code length} is the most questions to ask, not counting retries. */
    public Drill(Topic topic, Examiner examiner, DrillHistory history, int length) {
        this.topic = topic;
        this.examiner = examiner;
        this.history = history;
        this.length = Require.atLeast("the number of questions", length, 1);
        history.prepareToWrite();
        history.due().stream().filter(topic::covers).forEach(due::add);
    }

    /** Nothing when the drill is over. It searches, and throws if it is stopped. */
    public Optional<Turn> next(StopSignal stop) {
        if (number < length) {
            Reason reason = due.isEmpty() ? Reason.NEW : Reason.DUE;
            Optional<Question> question = due.isEmpty()
                    ? topic.next(examiner, history, stop)
                    : Optional.of(topic.pose(due.remove(), examiner, stop));
            if (question.isPresent()) {
                return Optional.of(new Turn(question.get(), ++number, reason));
            }
        }
        return Optional.ofNullable(missed.poll()).map(question -> new Turn(question, number, Reason.RETRY));
    }

    /** Judges a move, or giving up if there is none. An illegal move is refused, and does not count. */
    public Answer answer(Turn turn, Optional<Move> move) {
        Answer answer = new Answer(turn.question, move.map(turn.question::lineOf));
        if (turn.reason == Reason.RETRY) {
            return answer;
        }
        history.record(answer);
        if (turn.reason == Reason.NEW) {
            topic.answered(answer);
        }
        if (answer.isRight()) {
            tally = new Tally(tally.asked + 1, tally.right + 1, tally.discsLost);
        } else {
            tally = new Tally(tally.asked + 1, tally.right, tally.discsLost + answer.cost());
            missed.add(turn.question);
        }
        return answer;
    }

    public Tally tally() {
        return tally;
    }
}
