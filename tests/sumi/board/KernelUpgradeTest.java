package sumi.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class KernelUpgradeTest {
    private static final int CRAWLS = 2;

    @Test
    void theVectorKernelTakesOverOnlyOnceItRunsAtSpeed() throws InterruptedException {
        KernelSlot<String> slot = new KernelSlot<>(String.class, "scalar", () -> Optional.of("vector"));
        List<String> inUseMeanwhile = new ArrayList<>();
        long start = System.nanoTime();
        KernelUpgrade.Trial<String> trial = new KernelUpgrade.Trial<>(slot, kernel -> {
            if (kernel.equals("scalar")) {
                sleep(Duration.ofMillis(1));
            } else {
                inUseMeanwhile.add(inUse(slot));
                // Slow beside any scalar run so far, however busy the machine was.
                sleep(inUseMeanwhile.size() <= CRAWLS ? Duration.ofNanos(System.nanoTime() - start) : Duration.ZERO);
            }
            return 0;
        });

        KernelUpgrade.start(List.of(trial)).join();

        assertThat(inUseMeanwhile).hasSizeGreaterThan(CRAWLS).containsOnly("scalar");
        assertThat(inUse(slot)).isEqualTo("vector");
    }

    @Test
    void aLongJobWaitsForTheVectorKernel() {
        KernelSlot<String> slot = new KernelSlot<>(String.class, "scalar", () -> Optional.of("vector"));
        KernelUpgrade.Trial<String> trial = new KernelUpgrade.Trial<>(slot, kernel -> {
            sleep(Duration.ofMillis(kernel.equals("scalar") ? 5 : 0));
            return 0;
        });

        KernelUpgrade.start(List.of(trial)).finishNow();

        assertThat(inUse(slot)).isEqualTo("vector");
    }

    @Test
    void aCpuWithoutVectorsKeepsTheScalarKernel() throws InterruptedException {
        KernelSlot<String> slot = new KernelSlot<>(String.class, "scalar", Optional::empty);

        KernelUpgrade.start(List.of(new KernelUpgrade.Trial<>(slot, String::length)))
                .join();

        assertThat(inUse(slot)).isEqualTo("scalar");
    }

    private static String inUse(KernelSlot<String> slot) {
        try {
            return (String) slot.getter().invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("no kernel", e);
        }
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
