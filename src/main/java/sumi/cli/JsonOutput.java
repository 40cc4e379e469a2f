package sumi.cli;

import java.util.function.Consumer;
import sumi.render.JsonLine;

/** Prints a result's JSON where its readable form is a row of a table, not a reply of its own. */
final class JsonOutput {
    private JsonOutput() {}

    static void print(Streams streams, Consumer<JsonLine> members) {
        JsonLine.write(streams.out(), members);
        streams.out().println();
        streams.out().flush();
    }
}
