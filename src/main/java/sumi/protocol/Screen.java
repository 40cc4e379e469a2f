package sumi.protocol;

/** Where a {@link Conversation} is shown. */
public interface Screen {
    void show(Reply reply);

    /** Shows a reply as it stands, until the next one takes its place. */
    void showProgress(Reply reply);

    /** Whether a person is at it, rather than a script. */
    boolean isInteractive();
}
