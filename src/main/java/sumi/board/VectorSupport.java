package sumi.board;

import jdk.incubator.vector.LongVector;

/** What this JVM and CPU offer in vectors. Vector code that the JIT cannot compile is some 50 times slower. */
enum VectorSupport {
    NO_MODULE("Java was started without --add-modules=jdk.incubator.vector"),
    NONE("this CPU or JVM offers no vectors"),
    NETWORK_ONLY("vectors are available for the network, but without AVX2 not for the board"),
    AVX2("AVX2 is available"),
    AVX512("AVX-512 is available");

    private static final String MODULE = "jdk.incubator.vector";

    private final String description;

    VectorSupport(String description) {
        this.description = description;
    }

    static VectorSupport detect() {
        if (!VectorModule.IS_LOADED) {
            return NO_MODULE;
        }
        int bits = Probe.preferredBits();
        if (bits < 128) {
            return NONE;
        }
        String architecture = System.getProperty("os.arch", "");
        if (bits < 256 || !(architecture.equals("amd64") || architecture.equals("x86_64"))) {
            return NETWORK_ONLY;
        }
        return bits == 256 ? AVX2 : AVX512;
    }

    boolean isUsable() {
        return this != NO_MODULE && this != NONE;
    }

    String description() {
        return description;
    }

    /**
     * A JVM that starts with an incubator module prints a warning, which scripts take for a reply. Loading the module
     * later prints none. That takes a method internal to the JDK, which the jar's manifest opens to us.
     */
    private static final class VectorModule {
        static final boolean IS_LOADED = ModuleLayer.boot().findModule(MODULE).isPresent() || load();

        private static boolean load() {
            try {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
                return true;
            } catch (ReflectiveOperationException _) {
                return false;
            }
        }
    }

    /** A class of its own, so that the module is touched only once it is known to be there. */
    private static final class Probe {
        static int preferredBits() {
            return LongVector.SPECIES_PREFERRED.vectorBitSize();
        }
    }
}
