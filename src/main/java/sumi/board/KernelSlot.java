package sumi.board;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Holds the kernel that the process uses for one kind of work: the scalar one, until a {@link KernelUpgrade} puts the
 * vector one in its place.
 *
 * <p>The JIT takes a call site's target for a constant, and compiles again if it changes. So a kernel that is read through
 * a {@code static final} {@link #getter} is inlined with no test of its type.
 */
public final class KernelSlot<K> {
    private final Class<K> type;
    private final K scalar;
    private final Supplier<Optional<K>> vector;
    private final MutableCallSite site;

    /** {@code vector} makes the vector kernel, if this CPU has one. It is put off, since loading it takes a while. */
    public KernelSlot(Class<K> type, K scalar, Supplier<Optional<K>> vector) {
        this.type = type;
        this.scalar = scalar;
        this.vector = vector;
        K first = KernelChoice.requested() == KernelChoice.VECTOR ? vector.get().orElse(scalar) : scalar;
        site = new MutableCallSite(MethodHandles.constant(type, first));
    }

    /** Takes nothing, and returns the kernel in use. */
    public MethodHandle getter() {
        return site.dynamicInvoker();
    }

    K scalar() {
        return scalar;
    }

    Optional<K> vector() {
        return vector.get();
    }

    /** Any thread may call it in the middle of a search, since all kernels give the same answers. */
    void use(K kernel) {
        site.setTarget(MethodHandles.constant(type, kernel));
    }
}
