package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Positions;
import sumi.eval.Dimensions;
import sumi.eval.Evaluator;
import sumi.eval.SearchError;
import sumi.eval.Weights;

final class ModelTest {
    private final RandomGenerator random = new SplittableRandom(1);

    @TempDir
    Path folder;

    @Test
    void aModelThatHasGrownScoresAsBefore() {
        Model small = Model.untrained(random).grownTo(new Dimensions(64, 4), random);
        float[] rows = small.blocks().getFirst().rows;
        for (int i = 0; i < rows.length; i++) {
            rows[i] += random.nextFloat(-0.02f, 0.02f);
        }
        Dimensions larger = new Dimensions(128, 8);

        Weights before = written(small);
        Weights after = written(small.grownTo(larger, random));

        assertThat(after.network().dimensions()).isEqualTo(larger);
        assertThat(scores(after)).isEqualTo(scores(before));
        assertThat(scores(after).stream().distinct()).hasSizeGreaterThan(40);
    }

    private Weights written(Model model) {
        Path file = folder.resolve("model.weights");
        Quantiser.quantise(model, SearchError.UNMEASURED).write(file);
        return Weights.read(file);
    }

    private static List<Integer> scores(Weights weights) {
        Evaluator evaluator = new Evaluator(weights.network());
        return IntStream.range(2, 60)
                .mapToObj(empties -> Positions.playedOut(empties, empties))
                .map(position -> {
                    evaluator.set(position.player(), position.opponent());
                    return evaluator.evaluate(position.player(), position.opponent());
                })
                .toList();
    }
}
