package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that follows from a field until nothing more pops, and the field that is left. */
public record Chain(List<ChainStep> steps, int score, Field field) {
    public static Chain fire(Field start) {
        List<ChainStep> steps = new ArrayList<>();
        int score = 0;
        Field field = start;
        for (Optional<ChainStep> next = ChainStep.on(field, 1);
                next.isPresent();
                next = ChainStep.on(field, steps.size() + 1)) {
            ChainStep step = next.get();
            steps.add(step);
            score += step.score();
            field = step.after();
        }
        return new Chain(steps, score, field);
    }

    public int length() {
        return steps.size();
    }

    /** The garbage that the chain sends to the opponent. */
    public int garbage() {
        return score / TsuScore.POINTS_PER_GARBAGE;
    }

    public boolean isAllClear() {
        return !steps.isEmpty() && field.isEmpty();
    }
}
