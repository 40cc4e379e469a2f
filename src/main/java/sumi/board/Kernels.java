package sumi.board;

import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** The board's kernel in this process, and whether the process has vectors at all. */
public final class Kernels {
    private static final KernelSlot<Kernel> SLOT = new KernelSlot<>(Kernel.class, new ScalarKernel(), Kernels::vector);
    private static final MethodHandle ACTIVE = SLOT.getter();
    private static final AtomicBoolean UPGRADING = new AtomicBoolean();

    private Kernels() {}

    public static Kernel active() {
        try {
            return (Kernel) ACTIVE.invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("no kernel", e);
        }
    }

    /** Whether a long job will run on vectors. Finding out loads the Vector API. */
    public static boolean usesVectors() {
        return KernelChoice.requested() != KernelChoice.SCALAR
                && VectorSupport.detect().isUsable();
    }

    public static boolean usesAvx512() {
        return usesVectors() && VectorSupport.detect() == VectorSupport.AVX512;
    }

    /** {@code scalar} or {@code vector}, as {@link #usesVectors} says. */
    public static String name() {
        return usesVectors() ? "vector" : "scalar";
    }

    /** The same for the board's kernel at this moment. */
    public static String nameInUse() {
        return active() instanceof ScalarKernel ? "scalar" : "vector";
    }

    public static String reason() {
        return KernelChoice.requested() == KernelChoice.SCALAR
                ? "as requested"
                : VectorSupport.detect().description();
    }

    /** Starts a {@link KernelUpgrade} of the board alone, the first time: for work that needs no network. */
    public static void upgrade() {
        if (!UPGRADING.getAndSet(true)) {
            KernelUpgrade.start(List.of(trial()));
        }
    }

    public static KernelUpgrade.Trial<Kernel> trial() {
        return new KernelUpgrade.Trial<>(SLOT, Kernels::exercise);
    }

    /** With two lanes to a vector, the board gains nothing over plain arithmetic. */
    static Optional<Kernel> vector() {
        return switch (VectorSupport.detect()) {
            case NO_MODULE, NONE, NETWORK_ONLY -> Optional.empty();
            case AVX2 -> Optional.of(new Avx2Kernel());
            case AVX512 -> Optional.of(new Avx512Kernel());
        };
    }

    private static long exercise(Kernel kernel) {
        long sum = 0;
        for (int square = 0; square < 64; square++) {
            long player = Bitboards.hash(square, 1);
            sum += kernel.flips(square, player, ~player) + kernel.mobility(player, ~player >>> square);
        }
        return sum;
    }
}
