package sumi.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.time.Duration;

/** Notices that stdout has lost its reader, which Java itself learns only by writing. A search may be silent for days. */
final class HangUp {
    /** Most runs are over by then, and never pay for linking a native call. */
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private static final int STDOUT = 1;
    private static final short POLLOUT = 4;
    private static final short POLLERR = 8;
    private static final short POLLHUP = 16;

    private HangUp() {}

    /** Blocks until then, or returns false on a system that has no {@code poll}. */
    @SuppressWarnings("restricted")
    static boolean await() {
        try (Arena arena = Arena.ofConfined()) {
            Thread.sleep(INTERVAL);
            Linker linker = Linker.nativeLinker();
            MethodHandle poll = linker.downcallHandle(
                    linker.defaultLookup().findOrThrow("poll"),
                    FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, JAVA_INT));
            // struct pollfd { int fd; short events; short revents; }
            MemorySegment request = arena.allocate(JAVA_LONG);
            request.set(JAVA_INT, 0, STDOUT);
            request.set(JAVA_SHORT, 4, POLLOUT);
            while ((int) poll.invokeExact(request, 1L, 0) <= 0
                    || (request.get(JAVA_SHORT, 6) & (POLLERR | POLLHUP)) == 0) {
                Thread.sleep(INTERVAL);
            }
            return true;
        } catch (Throwable _) {
            return false;
        }
    }
}
