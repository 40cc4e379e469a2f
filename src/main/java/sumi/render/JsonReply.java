package sumi.render;

import java.io.PrintWriter;

/** A reply that is drawn as its line of JSON, as {@code --json} asks. */
public record JsonReply(Reply reply) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        reply.writeJson(json);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        JsonLine.write(out, reply::writeJson);
        out.println();
    }
}
