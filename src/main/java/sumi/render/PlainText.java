package sumi.render;

import java.io.PrintWriter;

/** A reply that is the same text everywhere, and stands under {@code key} in JSON. */
public record PlainText(String key, String text) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put(key, text);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(text);
    }

    @Override
    public void writeForProtocol(PrintWriter out) {
        out.print(text);
    }
}
