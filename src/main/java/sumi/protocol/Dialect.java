package sumi.protocol;

import java.util.Collection;
import sumi.command.Request;

/** One protocol's side of a conversation. */
public interface Dialect {
    /** Whether it has something to say before any input, such as a prompt. It then gets an empty request first. */
    default boolean speaksFirst() {
        return false;
    }

    /**
     * Sees each line as it arrives, on the reading thread, where {@code stop} ends what came before it.
     *
     * @param unfinished the earlier requests that are running or waiting
     * @return whether the line is to be executed in its turn
     */
    default boolean admit(Request request, Collection<Request> unfinished) {
        if (request.verb().equals("stop")) {
            unfinished.forEach(Request::cancel);
        }
        return true;
    }

    /**
     * Carries out a request and replies, or throws and changes nothing.
     *
     * @return false when it was the last
     */
    boolean execute(Request request);

    /** Replies to a request whose execution threw. */
    void refuse(Request request, String reason);
}
