package sumi.practice.drill;

import java.util.Optional;
import sumi.search.StopSignal;

/** What a drill is about: where its new questions come from, and which old ones belong to it. */
public interface Topic {
    /** Only what is due, of every kind. */
    Topic DUE = new Topic() {
        @Override
        public boolean covers(Exercise exercise) {
            return true;
        }

        @Override
        public Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop) {
            return Optional.empty();
        }
    };

    /** Whether an exercise that is due should be asked in this drill. */
    boolean covers(Exercise exercise);

    /** The question for one that is due. */
    default Question pose(Exercise exercise, Examiner examiner, StopSignal stop) {
        return examiner.pose(exercise, stop);
    }

    /** A new question; nothing once there are no more. */
    Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop);

    /** Hears the answer to the question that {@link #next} gave last. */
    default void answered(Answer answer) {}
}
