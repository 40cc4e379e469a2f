package sumi.cli;

/** What the process exits with. */
final class ExitStatus {
    static final int SUCCESS = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
