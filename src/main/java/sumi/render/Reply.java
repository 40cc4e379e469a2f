package sumi.render;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** The result of a command, which can be rendered for a program or for a person. */
public interface Reply {
    /** The reply of a command that has nothing to say. */
    Reply NONE = new Reply() {
        @Override
        public void writeJson(JsonLine json) {}

        @Override
        public void draw(PrintWriter out, Style style) {}
    };

    /** Puts the members of the JSON object. */
    void writeJson(JsonLine json);

    /** Draws whole lines. */
    void draw(PrintWriter out, Style style);

    /** For a row of a table: draws what stands above the first one. */
    default void drawHeading(PrintWriter out, Style style) {}

    /** Writes the form that GTP and NBoard carry, without a line end. */
    default void writeForProtocol(PrintWriter out) {
        JsonLine.write(out, this::writeJson);
    }

    /** The lines that {@link #draw} writes. */
    default List<String> drawnLines(Style style) {
        StringWriter drawing = new StringWriter();
        draw(new PrintWriter(drawing), style);
        return drawing.toString().lines().toList();
    }
}
