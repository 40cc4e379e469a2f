package sumi.protocol;

import java.io.PrintWriter;

/** The result of a command, which can be rendered for a program or for a person. */
public interface Reply {
    /** Puts the members of the JSON object. */
    void writeJson(JsonLine json);

    /** Draws whole lines. */
    void draw(PrintWriter out, Style style);

    /** Writes the form that GTP and NBoard carry, without a line end. */
    default void writeForProtocol(PrintWriter out) {
        JsonLine.write(out, this::writeJson);
    }
}
