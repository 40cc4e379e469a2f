package sumi.gui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.gui.practice.DrillController.State;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Endings;

@Timeout(120)
class DrillControllerTest {
    @Test
    void asksJudgesAndRemembers(@TempDir Path folder) throws InterruptedException {
        BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();
        List<State> shown = new ArrayList<>();
        Path results = folder.resolve("results");
        EngineLoader loader = EngineLoader.start(EngineOptions.singleThreaded(1));
        try (DrillController controller = new DrillController(loader, results, window::add, shown::add)) {
            controller.start(random -> Endings.generated(6, random));
            window.take().run();
            State.Asking asking = (State.Asking) shown.getLast();
            controller.answer(Optional.of(Move.parse("d4")));
            assertThat(shown.getLast()).isSameAs(asking);

            controller.answer(
                    Optional.of(asking.turn().question().lines().getLast().move()));
            assertThat(((State.Answered) shown.getLast()).answer().isRight()).isFalse();
            assertThat(DrillHistory.open(results).due())
                    .containsExactly(asking.turn().question().exercise());

            controller.next();
            window.take().run();
            assertThat(((State.Asking) shown.getLast()).turn().number()).isEqualTo(2);

            controller.start(random -> Endings.generated(99, random));
            window.take().run();
            assertThat(((State.Notice) shown.getLast()).text()).contains("from 4 to 24");
        }
    }
}
