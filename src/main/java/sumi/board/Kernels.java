package sumi.board;

/** The kernel that this process searches with, and why. */
public final class Kernels {
    private static final boolean SCALAR_REQUESTED = KernelChoice.requested() == KernelChoice.SCALAR;

    /** A constant, so that the JIT inlines its methods with no test of its type. */
    public static final Kernel ACTIVE = SCALAR_REQUESTED ? new ScalarKernel() : fastest();

    private Kernels() {}

    public static boolean usesVectors() {
        return !(ACTIVE instanceof ScalarKernel);
    }

    /** {@code scalar} or {@code vector}. */
    public static String name() {
        return usesVectors() ? "vector" : "scalar";
    }

    public static String reason() {
        return SCALAR_REQUESTED ? "as requested" : VectorSupport.detect().description();
    }

    private static Kernel fastest() {
        return switch (VectorSupport.detect()) {
            case NO_MODULE, NO_AVX2 -> new ScalarKernel();
            case AVX2 -> new Avx2Kernel();
            case AVX512 -> new Avx512Kernel();
        };
    }
}
