package sumi.protocol.server;

import sumi.command.core.Words;
import sumi.protocol.Dialect;
import sumi.protocol.LineWriter;
import sumi.protocol.PlainConsole;
import sumi.protocol.cassio.Cassio;
import sumi.protocol.gtp.Gtp;
import sumi.protocol.nboard.NBoard;
import sumi.session.Session;

/** The ways to talk to the engine over a pipe. */
public enum Protocol {
    GTP,
    NBOARD,
    CASSIO,
    CONSOLE;

    /** The protocol that a first line shows. */
    public static Protocol shownBy(String line) {
        return switch (Words.verb(line)) {
            case "nboard", "ping", "set" -> NBOARD;
            case Cassio.PREFIX -> CASSIO;
            default -> Gtp.isOpenedBy(line) ? GTP : CONSOLE;
        };
    }

    public Dialect dialect(Session session, LineWriter writer) {
        return switch (this) {
            case GTP -> new Gtp(session, writer);
            case NBOARD -> new NBoard(session, writer);
            case CASSIO -> new Cassio(session, writer);
            case CONSOLE -> new PlainConsole(session, writer);
        };
    }
}
