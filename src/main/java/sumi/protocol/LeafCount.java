package sumi.protocol;

import java.io.PrintWriter;
import java.time.Duration;

/** The result of a perft. */
record LeafCount(long leaves, Duration elapsed) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("leaves", leaves).putSeconds("seconds", elapsed);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(leaves + " leaves in " + Numbers.seconds(elapsed) + " s");
    }
}
