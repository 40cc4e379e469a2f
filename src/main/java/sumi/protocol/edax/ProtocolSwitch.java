package sumi.protocol.edax;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import sumi.command.Request;
import sumi.protocol.Dialect;
import sumi.protocol.LineWriter;
import sumi.protocol.server.Protocol;
import sumi.session.Session;

/** Edax's console until a line opens another protocol. Front ends rely on that, and start Edax with no flag. */
public final class ProtocolSwitch implements Dialect {
    private static final Pattern OPENING =
            Pattern.compile("(?i)(\\d++\\s++)?protocol_version|nboard\\s++\\d++|engine-protocol\\s++\\S++");

    private final EdaxConsole console;
    private final Session session;
    private final LineWriter writer;

    /** Made in its turn, on the thread that owns the session. The lines behind its opening wait for it. */
    private final CompletableFuture<Dialect> successor = new CompletableFuture<>();

    private boolean openingHasArrived;

    public ProtocolSwitch(EdaxConsole console, Session session, LineWriter writer) {
        this.console = console;
        this.session = session;
        this.writer = writer;
    }

    @Override
    public boolean speaksFirst() {
        return true;
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        Dialect listener = openingHasArrived ? successor.join() : console;
        openingHasArrived |= isOpening(request);
        return listener.admit(request, unfinished);
    }

    @Override
    public boolean execute(Request request) {
        if (!successor.isDone() && isOpening(request)) {
            successor.complete(Protocol.shownBy(request.line()).dialect(session, writer));
            // Ends the prompt's line.
            writer.send("");
        }
        return successor.getNow(console).execute(request);
    }

    @Override
    public void refuse(Request request, String reason) {
        successor.getNow(console).refuse(request, reason);
    }

    private static boolean isOpening(Request request) {
        return !request.tooLong() && OPENING.matcher(request.line()).matches();
    }
}
