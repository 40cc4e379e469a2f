package sumi.engine;

import sumi.board.SquareLines;
import sumi.board.Stability;
import sumi.book.Book;
import sumi.eval.Weights;

/**
 * Gets ready in the background what an engine will need, while the command line is parsed. It leaves the kernels alone,
 * since a flag may still choose them.
 */
public final class Preload {
    private Preload() {}

    /** The bundled weights, and the solver's tables. */
    public static void search() {
        inBackground(() -> {
            Weights.bundled();
            Stability.stableDiscs(0, 0);
            SquareLines.of(0);
        });
    }

    public static void book() {
        inBackground(Book::bundled);
    }

    private static void inBackground(Runnable task) {
        Thread.ofPlatform()
                .name("preload")
                .daemon()
                // Whoever needs what failed here meets the fault again, and reports it.
                .uncaughtExceptionHandler((_, _) -> {})
                .start(task);
    }
}
