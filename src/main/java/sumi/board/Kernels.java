package sumi.board;

/** The kernel that this process searches with, and why. */
public final class Kernels {
    public static final Kernel ACTIVE = new ScalarKernel();

    private Kernels() {}

    /** {@code scalar} or {@code vector}. */
    public static String name() {
        return "scalar";
    }

    public static String reason() {
        return "the only one";
    }
}
