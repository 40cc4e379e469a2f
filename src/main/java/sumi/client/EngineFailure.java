package sumi.client;

/** An engine misbehaved. Its client is of no more use, and should be closed. */
public final class EngineFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public enum FailureKind {
        /** It exited, or closed its output. */
        CRASH,
        /** It did not answer in time. */
        HANG,
        /** It wrote far more than any answer needs. */
        FLOOD,
        /** It refused a proper command, or its answer made no sense. */
        PROTOCOL,
        RESIGNATION
    }

    private final FailureKind kind;

    EngineFailure(FailureKind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public FailureKind kind() {
        return kind;
    }
}
