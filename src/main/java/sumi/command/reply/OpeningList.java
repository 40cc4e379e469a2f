package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import sumi.book.OpeningNames.NamedOpening;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** Openings by name, with their moves. */
public record OpeningList(List<NamedOpening> openings) implements Reply {
    private static final Table TABLE = new Table(Table.left("name", 14), Table.left("moves", 0));

    @Override
    public void writeJson(JsonLine json) {
        json.putObjects(
                "openings",
                openings,
                (opening, item) -> item.put("name", opening.name())
                        .put("transcript", opening.game().transcript()));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        openings.forEach(
                opening -> out.println(TABLE.row(opening.name(), opening.game().transcript())));
    }
}
