package sumi.practice.drill;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * How the user has done on one exercise.
 *
 * @param discsLost by all the wrong answers
 * @param streak right answers on different days since the last miss
 * @param due when to ask again; nothing once it is learned
 */
public record Attempts(
        Exercise exercise, int asked, int missed, double discsLost, int streak, Optional<LocalDate> due) {
    /** The days to wait after each right answer in a row. The answer after the last settles it. */
    private static final List<Integer> WAITS = List.of(1, 4, 14);

    /** A mistake from a game has been missed once already, and a repertoire is to be learned, so both are due at once. */
    static Attempts none(Exercise exercise, LocalDate today) {
        Optional<LocalDate> due = switch (exercise.kind()) {
            case MISTAKE, REPERTOIRE -> Optional.of(today);
            case ENDING, OPENING -> Optional.empty();
        };
        return new Attempts(exercise, 0, 0, 0, 0, due);
    }

    public boolean isDue(LocalDate today) {
        return due.filter(day -> !day.isAfter(today)).isPresent();
    }

    Attempts after(Answer answer, LocalDate today) {
        if (!answer.isRight()) {
            return new Attempts(exercise, asked + 1, missed + 1, discsLost + answer.cost(), 0, Optional.of(today));
        }
        if (!isDue(today)) {
            return new Attempts(exercise, asked + 1, missed, discsLost, streak, due);
        }
        Optional<LocalDate> next =
                streak < WAITS.size() ? Optional.of(today.plusDays(WAITS.get(streak))) : Optional.empty();
        return new Attempts(exercise, asked + 1, missed, discsLost, streak + 1, next);
    }
}
