package sumi.protocol;

/** The ways to talk to the engine over a pipe. */
public enum Protocol {
    GTP,
    NBOARD,
    CASSIO,
    CONSOLE;

    /** The protocol that a first line shows. */
    static Protocol shownBy(String line) {
        return switch (Words.verb(line)) {
            case "nboard", "ping", "set" -> NBOARD;
            case Cassio.PREFIX -> CASSIO;
            default -> Gtp.isOpenedBy(line) ? GTP : CONSOLE;
        };
    }

    Dialect dialect(Session session, Wire wire) {
        return switch (this) {
            case GTP -> new Gtp(session, wire);
            case NBOARD -> new NBoard(session, wire);
            case CASSIO -> new Cassio(session, wire);
            case CONSOLE -> new PlainConsole(session, wire);
        };
    }
}
