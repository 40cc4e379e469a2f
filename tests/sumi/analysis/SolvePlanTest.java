package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SolvePlanTest {
    @Test
    void plansItsEnginesByThePositions() {
        SolvePlan plan = new SolvePlan(8);
        List<String> steps = new ArrayList<>();
        for (int empties : List.of(20, 20, 20, 22, 23, 20, 28)) {
            plan.admit(empties);
            steps.add(plan.engines() + "/" + plan.hashMegabytes());
        }
        assertThat(steps).containsExactly("1/32", "1/32", "1/32", "8/256", "1/256", "1/256", "1/1024");
    }
}
