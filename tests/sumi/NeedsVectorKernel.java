package sumi;

import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import sumi.board.Kernels;

/** Skips a property where the active kernel is the scalar one, which would only be compared with itself. */
public final class NeedsVectorKernel implements SkipExecutionHook {
    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
        return Kernels.usesVectors()
                ? SkipResult.doNotSkip()
                : SkipResult.skip("no vector kernel: " + Kernels.reason());
    }
}
