package sumi.command.reply;

import java.io.PrintWriter;
import sumi.engine.Bench;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** The result of {@code sumi bench}. */
public record BenchReply(Bench bench) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("nodes", bench.nodes()).putSeconds("seconds", bench.elapsed()).put("kernel", bench.kernel());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println(Numbers.speed(bench.nodes(), "nodes", bench.elapsed()) + ", " + bench.kernel());
    }
}
