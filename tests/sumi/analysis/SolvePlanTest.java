package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sumi.search.SolveMode;

final class SolvePlanTest {
    @Test
    void plansItsEnginesByThePositions() {
        SolvePlan plan = new SolvePlan(8, SolveMode.BEST_MOVE);
        List<String> steps = new ArrayList<>();
        for (int empties : List.of(16, 17, 16, 22, 23, 20, 26, 27, 28)) {
            plan.admit(empties);
            steps.add(plan.engines() + "/" + plan.hashMegabytes());
        }
        assertThat(steps).containsExactly("1/2", "1/32", "1/32", "8/256", "1/64", "1/64", "1/64", "1/256", "1/1024");
    }

    @Test
    void givesAProofOfEveryMoveALargerTable() {
        SolvePlan plan = new SolvePlan(8, SolveMode.ALL_MOVES);
        plan.admit(23);
        assertThat(plan.hashMegabytes()).isEqualTo(256);
    }
}
