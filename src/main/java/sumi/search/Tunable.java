package sumi.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.SwitchPoint;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import sumi.io.BadInputException;

/**
 * A number of the search that a tuner may change, for the whole process and between searches.
 *
 * <p>Until one is changed, a {@code static final} tunable costs nothing: the JIT takes a record's fields and a switch point
 * for constants.
 *
 * @param step a change that is small, but that a long match could feel
 */
public record Tunable(String name, double initial, double step, int index) {
    private static final int MOST = 64;

    /** How many steps a value may stray. */
    private static final int REACH = 8;

    private static final SwitchPoint UNCHANGED = new SwitchPoint();
    private static final List<Tunable> DECLARED = new CopyOnWriteArrayList<>();
    private static final double[] VALUES = new double[MOST];
    private static final AtomicInteger CHANGES = new AtomicInteger();

    static synchronized Tunable of(String name, double initial, double step) {
        Tunable tunable = new Tunable(name, initial, step, DECLARED.size());
        VALUES[tunable.index] = initial;
        DECLARED.add(tunable);
        return tunable;
    }

    /** By name. */
    public static List<Tunable> all() {
        try {
            for (Class<?> owner : List.of(Margins.class, MidgameSearch.class, RootSearch.class, TimeBudget.class)) {
                MethodHandles.lookup().ensureInitialized(owner);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class of this package is out of reach", e);
        }
        return DECLARED.stream().sorted(Comparator.comparing(Tunable::name)).toList();
    }

    public static Tunable named(String name) {
        return all().stream()
                .filter(tunable -> tunable.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("the search has no number called '" + name + "'"));
    }

    /** Grows with each change, so that what is worked out from the values can tell that it is stale. */
    static int changes() {
        return CHANGES.get();
    }

    public double value() {
        return UNCHANGED.hasBeenInvalidated() ? VALUES[index] : initial;
    }

    int rounded() {
        return (int) (value() + 0.5);
    }

    /** The nearest value that it may take. None reaches 0, so each can serve as a divisor. */
    public double nearestTo(double wanted) {
        return Math.clamp(wanted, Math.max(initial / REACH, initial - REACH * step), initial + REACH * step);
    }

    /** Changes all of them, or none if a value is out of reach. */
    public static synchronized void set(Map<Tunable, Double> values) {
        values.forEach(Tunable::requireWithinReach);
        values.forEach((tunable, value) -> VALUES[tunable.index] = value);
        CHANGES.incrementAndGet();
        if (!UNCHANGED.hasBeenInvalidated()) {
            SwitchPoint.invalidateAll(new SwitchPoint[] {UNCHANGED});
        }
    }

    private void requireWithinReach(double value) {
        if (value != nearestTo(value)) {
            throw new BadInputException(String.format(
                    Locale.ROOT, "%s must be from %.4f to %.4f", name, nearestTo(0), nearestTo(Double.MAX_VALUE)));
        }
    }
}
