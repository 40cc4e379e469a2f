package sumi.command.reply;

import java.io.PrintWriter;
import sumi.analysis.LeafCount;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** The two ways to report a perft. */
public sealed interface PerftReply extends Reply {
    /** The count and its time, as a front end answers. */
    record Brief(LeafCount count) implements PerftReply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("leaves", count.leaves()).putSeconds("seconds", count.elapsed());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println(count.leaves() + " leaves in " + Numbers.seconds(count.elapsed()) + " s");
        }
    }

    /** Also what it ran on, since the subcommand serves as a benchmark. */
    record Full(LeafCount count) implements PerftReply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("depth", count.depth());
            new Brief(count).writeJson(json);
            json.put("kernel", count.kernel()).put("threads", count.threads());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println("perft " + count.depth() + ": " + Numbers.speed(count.leaves(), "leaves", count.elapsed())
                    + ", " + count.kernel() + ", " + Numbers.counted(count.threads(), "thread"));
        }
    }
}
