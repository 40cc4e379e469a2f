package sumi.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.protocol.JsonLine;
import sumi.protocol.Reply;

/** The {@code --json} option, and printing by it. */
final class OutputFlags {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    boolean json() {
        return json;
    }

    Streams streams() {
        return Streams.of(command);
    }

    void print(Reply reply) {
        print(reply, json, streams());
    }

    static void print(Reply reply, boolean json, Streams streams) {
        PrintWriter out = streams.out();
        if (json) {
            JsonLine.write(out, reply::writeJson);
            out.println();
        } else {
            reply.draw(out, streams.style());
        }
        out.flush();
    }
}
