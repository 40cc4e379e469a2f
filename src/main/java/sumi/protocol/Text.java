package sumi.protocol;

import java.io.PrintWriter;

/** A reply that is the same text everywhere, and stands under {@code key} in JSON. */
record Text(String key, String text) implements Reply {
    /** The reply of a command that has nothing to say. */
    static final Text NONE = new Text("", "");

    @Override
    public void writeJson(JsonLine json) {
        if (!key.isEmpty()) {
            json.put(key, text);
        }
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (!key.isEmpty()) {
            out.println(text);
        }
    }

    @Override
    public void writeForProtocol(PrintWriter out) {
        out.print(text);
    }
}
