package sumi.gui.player;

import java.util.List;
import java.util.function.Consumer;
import sumi.database.PlayerReport;
import sumi.database.ResultCounts;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.format.GameReader;
import sumi.gui.parts.Ink;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;
import sumi.render.Numbers;

/** Writes a player's openings, and where they leave the best line. A click opens the position. */
record OpeningsSheet(PlayerReport report, Consumer<GameCursor> open) {
    static final int MOST_ROWS = 8;

    void write(Sheet sheet) {
        sheet.row(30, 0);
        sheet.word(report.name(), Type.LARGE);
        for (PlayerReport.Side side : report.sides()) {
            sheet.heading("As " + side.color() + ": " + results(side.results()));
            openings(sheet, side.openings().stream().limit(MOST_ROWS).toList());
            sheet.gap(6);
            sheet.paragraph(
                    side.departures().isEmpty()
                            ? "None of the most repeated moves leaves the best line."
                            : "Leaves the best line most often:",
                    Ink.QUIET);
            side.departures().forEach(departure -> departure(sheet, departure));
        }
    }

    private void openings(Sheet sheet, List<PlayerReport.Opening> openings) {
        Bars bars = new Bars(
                sheet,
                openings.stream().mapToDouble(opening -> opening.results().games()));
        for (PlayerReport.Opening opening : openings) {
            ResultCounts results = opening.results();
            Span row = bars.add(
                    opening.name(),
                    results.games(),
                    Numbers.grouped(results.games()),
                    results.points() + " of the points · " + opening.moves());
            if (!opening.moves().isEmpty()) {
                row.onClick(() -> open.accept(GameCursor.atEndOf(GameReader.parse(opening.moves()))));
            }
        }
    }

    private void departure(Sheet sheet, PlayerReport.Departure departure) {
        Game before = departure.before().withInfo(GameInfo.NONE);
        sheet.row();
        sheet.behind(sheet.width(), () -> {
                    sheet.cell(departure.move().toString(), Type.STRONG, 30);
                    sheet.cell("loses " + ScoreText.loss(departure.loss(), false), Type.BODY, 76)
                            .chip(Ink.ofLoss(departure.loss()));
                    sheet.cell("  best " + departure.best(), Type.BODY, 66);
                    sheet.cell(departure.fromBook() ? "book" : "search", Type.SMALL, 48)
                            .ink(Ink.QUIET);
                    sheet.cell(results(departure.results()), Type.BODY, 200);
                    sheet.cell("after " + before.transcript(), Type.SMALL, sheet.room())
                            .ink(Ink.QUIET);
                })
                .onClick(() -> open.accept(GameCursor.atEndOf(before.play(departure.move()))
                        .goTo(before.moves().size())));
    }

    private static String results(ResultCounts results) {
        return Numbers.counted(results.games(), "game") + ", " + results.points() + " of the points";
    }
}
