package sumi.lab.tune;

import java.io.PrintWriter;
import java.util.Locale;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Cut.CutKind;

/** How often one kind of cut fired, and how many of those that were checked were wrong. */
public record CutReport(CutKind kind, long fired, int checked, long wrong) implements Reply {
    private static final Table TABLE = new Table(
            Table.left("cut", 16), Table.right("fired", 13), Table.right("checked", 8), Table.right("wrong", 7));

    @Override
    public void writeJson(JsonLine json) {
        json.put("cut", name()).put("fired", fired).put("checked", checked).put("wrong", wrong);
    }

    @Override
    public void drawHeading(PrintWriter out, Style style) {
        out.println(TABLE.heading());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        String share = Numbers.decimal(100.0 * wrong / checked, 1) + " %";
        out.println(TABLE.row(name(), Numbers.grouped(fired), Numbers.grouped(checked), share));
    }

    private String name() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
