package sumi.render;

import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import sumi.io.BadInputException;

/** Puts any failure into one line for the user. */
public final class Faults {
    private static final int LONGEST_LINE = 400;

    private Faults() {}

    public static String describe(Throwable fault) {
        return oneLine(
                switch (fault) {
                    case BadInputException e -> String.valueOf(e.getMessage());

                    case UncheckedIOException e -> String.valueOf(e.getMessage());
                    case CancellationException _ -> "stopped";
                    case OutOfMemoryError _ ->
                        "out of memory: Java may use " + (Runtime.getRuntime().maxMemory() >> 20)
                                + " MB; try a smaller --hash or input";
                    case CompletionException e when e.getCause() != null -> describe(e.getCause());
                    case ExceptionInInitializerError e when e.getCause() != null -> describe(e.getCause());
                    default -> "internal error: " + fault + origin(fault);
                });
    }

    private static String origin(Throwable fault) {
        StackTraceElement[] trace = fault.getStackTrace();
        return trace.length == 0 ? "" : " (" + trace[0].getFileName() + ":" + trace[0].getLineNumber() + ")";
    }

    /** A message may quote the input, which can be of any length and hold anything. */
    private static String oneLine(String message) {
        String brief = message.length() <= LONGEST_LINE
                ? message
                : message.substring(0, LONGEST_LINE / 2) + "..."
                        + message.substring(message.length() - LONGEST_LINE / 2);
        return TerminalText.printable(brief.replaceAll("\\p{Cntrl}+", " "));
    }
}
