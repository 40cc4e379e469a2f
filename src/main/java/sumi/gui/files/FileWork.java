package sumi.gui.files;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads and writes files in turn, away from the window's thread. Unlike a search, no such work is ever dropped. */
final class FileWork {
    private final Executor window;
    private final Executor worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("files").factory());
    private int pending;

    FileWork(Executor window) {
        this.window = window;
    }

    <T> void run(Supplier<T> work, Consumer<T> then) {
        run(work, then, FileWork::report);
    }

    /** Either of the last two runs on the window's thread. */
    <T> void run(Supplier<T> work, Consumer<T> then, Consumer<RuntimeException> onFault) {
        pending++;
        worker.execute(() -> {
            try {
                T result = work.get();
                finish(() -> then.accept(result));
            } catch (RuntimeException fault) {
                finish(() -> onFault.accept(fault));
            }
        });
    }

    boolean isBusy() {
        return pending > 0;
    }

    /** For the work: waits for the user's answer. */
    boolean ask(Supplier<Boolean> question) {
        return CompletableFuture.supplyAsync(question, window).join();
    }

    void onWindow(Runnable task) {
        window.execute(task);
    }

    /** The window shows whatever is thrown on its thread. Work that the user cancelled ends without a word. */
    static void report(RuntimeException fault) {
        if (!(fault instanceof CancellationException)) {
            throw fault;
        }
    }

    private void finish(Runnable last) {
        window.execute(() -> {
            pending--;
            last.run();
        });
    }
}
