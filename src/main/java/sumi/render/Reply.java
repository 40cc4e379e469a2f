package sumi.render;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The result of a command, which can be rendered for a program or for a person. */
public interface Reply {
    /** The reply of a command that has nothing to say. */
    Reply NONE = of(_ -> {}, (_, _) -> {});

    /** A reply that is drawn as one text, in any style. */
    static Reply of(String text, Consumer<JsonLine> members) {
        return of(members, (out, _) -> out.println(text));
    }

    static Reply of(Consumer<JsonLine> members, BiConsumer<PrintWriter, Style> drawing) {
        return new Reply() {
            @Override
            public void writeJson(JsonLine json) {
                members.accept(json);
            }

            @Override
            public void draw(PrintWriter out, Style style) {
                drawing.accept(out, style);
            }
        };
    }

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
