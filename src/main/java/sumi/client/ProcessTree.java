package sumi.client;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;

/**
 * A shell command and everything that it starts, none of which outlives this JVM.
 *
 * <p>Java can list a process's descendants, but loses those whose parent has died, and can do nothing once the JVM is
 * killed. So, where {@code setsid} exists, the command gets a process group of its own, and a small shell stands guard:
 * it kills the group when its input ends, which the kernel sees to however we die. The group also keeps the terminal's
 * Ctrl-C from the engine, where it would look like a crash.
 */
final class ProcessTree {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final List<String> NEW_GROUP = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> Files.isExecutable(Path.of(path)))
            .limit(1)
            .toList();
    private static final String GUARD = "read -r line; kill -s KILL -- \"-$1\"";
    private static final Duration DEATH = Duration.ofSeconds(2);

    private static final Set<ProcessTree> LIVE = ConcurrentHashMap.newKeySet();
    private static volatile boolean jvmExiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::killAll, "engine killer"));
        } catch (IllegalStateException _) {
            jvmExiting = true;
        }
    }

    private final Process process;
    private final @Nullable Process guard;

    private ProcessTree(Process process, @Nullable Process guard) {
        this.process = process;
        this.guard = guard;
    }

    static synchronized ProcessTree start(EngineCommand command) {
        if (jvmExiting) {
            throw new CancellationException();
        }
        try {
            Process process = shell(command.line())
                    .directory(command.directory().toAbsolutePath().toFile())
                    .start();
            ProcessTree tree = new ProcessTree(process, NEW_GROUP.isEmpty() ? null : startGuard(process));
            LIVE.add(tree);
            // At once, because orphans could hold the output open and make a crash look like a hang.
            var _ = process.onExit().thenRun(tree::killGroup);
            return tree;
        } catch (IOException e) {
            throw new BadInputException("cannot start '" + command.line() + "': " + e.getMessage(), e);
        }
    }

    static boolean isJvmExiting() {
        return jvmExiting;
    }

    Process process() {
        return process;
    }

    /** Closes the command's input, gives it time to exit by itself, then kills whatever is left. */
    void end(Duration grace) {
        List<ProcessHandle> descendants = process.descendants().toList();
        if (grace.isPositive()) {
            closeInput(process);
            exitsWithin(process, grace);
        }
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        killGroup();
        exitsWithin(process, DEATH);
        LIVE.remove(this);
    }

    static boolean exitsWithin(Process process, Duration time) {
        try {
            return process.waitFor(time);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void killGroup() {
        if (guard != null) {
            closeInput(guard);
            exitsWithin(guard, DEATH);
        }
    }

    private static synchronized void killAll() {
        jvmExiting = true;
        LIVE.forEach(tree -> tree.end(Duration.ZERO));
    }

    private static Process startGuard(Process leader) throws IOException {
        try {
            ProcessBuilder guard = shell(GUARD);
            guard.command().addAll(List.of("guard", Long.toString(leader.pid())));
            return guard.redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            leader.destroyForcibly();
            throw e;
        }
    }

    private static ProcessBuilder shell(String script) {
        List<String> words = new ArrayList<>(NEW_GROUP);
        words.addAll(WINDOWS ? List.of("cmd", "/c", script) : List.of("/bin/sh", "-c", script));
        return new ProcessBuilder(words);
    }

    private static void closeInput(Process process) {
        try {
            process.getOutputStream().close();
        } catch (IOException _) {
            // It has exited already.
        }
    }
}
