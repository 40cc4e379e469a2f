package sumi.protocol;

import java.util.function.Consumer;
import sumi.board.Position;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/** An entry of the command table that works on the session. Like a {@link Tool}, it carries picocli's annotations. */
interface GameCommand {
    /** Does the work and prints nothing. If it throws, it has changed nothing. */
    Reply run(Context context);

    /** {@code progress} takes the reply as it stands while a search deepens. */
    record Context(Session session, Request request, Consumer<Reply> progress) {
        Position position() {
            return session.position();
        }

        void showHints(SearchResult result) {
            progress.accept(new Hints(result));
        }

        StopSignal stop() {
            return request.stop();
        }
    }
}
