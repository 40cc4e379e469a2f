package sumi.command.reply.database;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import sumi.database.PlayerReport;
import sumi.game.format.GameFormat;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/**
 * A player's report.
 *
 * @param drawnOpenings how many openings a drawing lists for each colour
 */
public record PlayerSheet(PlayerReport report, int drawnOpenings) implements Reply {
    private static final Table OPENINGS =
            new Table(Table.left("opening", 14), ResultColumns.COLUMNS, Table.left("moves", 0));
    private static final Table DEPARTURES = new Table(
            Table.left("plays", 5),
            Table.left("best", 4),
            Table.right("loses", 6),
            Table.left("by", 6),
            Table.right("games", 6),
            Table.right("points", 6),
            Table.left("after", 0));

    @Override
    public void writeJson(JsonLine json) {
        json.put("player", report.name()).putObjects("sides", report.sides(), PlayerSheet::writeSide);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (report.sides().isEmpty()) {
            out.println(report.name() + " has no such games.");
        }
        for (PlayerReport.Side side : report.sides()) {
            out.println(style.bold(report.name() + " as " + side.color()));
            out.println(style.faint(OPENINGS.heading()));
            side.openings().stream()
                    .limit(drawnOpenings)
                    .forEach(opening -> out.println(
                            OPENINGS.row(opening.name(), ResultColumns.cells(opening.results()), opening.moves())));
            out.println(OPENINGS.row("In all", ResultColumns.cells(side.results())));
            out.println();
            drawDepartures(side.departures(), out, style);
            out.println();
        }
    }

    private static void drawDepartures(List<PlayerReport.Departure> departures, PrintWriter out, Style style) {
        if (departures.isEmpty()) {
            out.println("None of the most repeated moves leaves the best line.");
            return;
        }
        out.println("Leaves the best line most often:");
        out.println(style.faint(DEPARTURES.heading()));
        for (PlayerReport.Departure departure : departures) {
            out.println(DEPARTURES.row(
                    departure.move(),
                    departure.best(),
                    Numbers.decimal(departure.loss(), 2),
                    departure.fromBook() ? "book" : "search",
                    Numbers.grouped(departure.results().games()),
                    departure.results().points(),
                    GameFormat.TRANSCRIPT.write(departure.before())));
        }
    }

    private static void writeSide(PlayerReport.Side side, JsonLine json) {
        ResultColumns.put(json.put("color", side.color().name().toLowerCase(Locale.ROOT)), side.results());
        json.putObjects(
                "openings",
                side.openings(),
                (opening, entry) -> ResultColumns.put(
                        entry.put("name", opening.name()).put("moves", opening.moves()), opening.results()));
        json.putObjects("departures", side.departures(), (departure, entry) -> {
            entry.put("after", GameFormat.TRANSCRIPT.write(departure.before()))
                    .put("move", departure.move().toString())
                    .put("best", departure.best().toString())
                    .putDecimal("loss", departure.loss(), 2)
                    .put("book", departure.fromBook());
            ResultColumns.put(entry, departure.results());
        });
    }
}
