package sumi.gui.analysis;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import sumi.analysis.GamePhase;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.game.Game;
import sumi.gui.control.GameController;
import sumi.gui.control.ReviewResults;
import sumi.gui.control.StatusLine;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;
import sumi.gui.settings.Setting;

/** The Review tab: what decided the game, what each side lost in each phase, and the moves that lost it. */
public final class ReviewPanel {
    private static final List<Integer> LEVELS = List.of(6, 10, 12, 14, 16, 18, 21, 24);

    private final GameController controller;

    private ReviewPanel(GameController controller) {
        this.controller = controller;
    }

    public static JComponent of(GameController controller) {
        ReviewPanel panel = new ReviewPanel(controller);
        SheetView view = new SheetView("Review");
        Choice<Integer> level = new Choice<>("How deep a review looks", LEVELS, depth -> "Level " + depth)
                .onChoice(depth -> controller.settings().set(Setting.REVIEW_LEVEL, depth));
        JButton start = Controls.button("", () -> {
            if (panel.isRunning()) {
                controller.stop();
            } else {
                controller.review();
            }
        });
        controller.onChange(() -> {
            level.follow(controller.settings().get(Setting.REVIEW_LEVEL));
            start.setText(panel.isRunning() ? "Stop the Review" : "Review the Game");
            view.display(panel::write);
            view.select(controller.cursor().ply());
        });
        return Layouts.column(null, Layouts.scrolled(view), Layouts.row(null, start, level));
    }

    private boolean isRunning() {
        return controller.activity() == GameController.Activity.REVIEWING;
    }

    private void write(Sheet sheet) {
        ReviewResults results = controller.reviewResults();
        Game line = controller.cursor().line();
        if (isRunning()) {
            sheet.paragraph(StatusLine.of(controller), Ink.ACCENT);
        } else if (results.judgedIn(line) == 0) {
            sheet.paragraph(
                    "A review finds the moves that gave discs away, and the one that decided the game. "
                            + "It is saved with the game in SGF and PGN.",
                    Ink.QUIET);
        }
        results.whole().filter(_ -> results.judgedIn(line) > 0).ifPresent(review -> {
            sheet.paragraph(ScoreText.typeset(review.verdict()), Ink.TEXT);
            totals(sheet, review);
        });
        List<Integer> costly = IntStream.range(0, line.moves().size())
                .filter(ply -> results.verdict(line, ply)
                        .filter(move -> move.loss() > 0)
                        .isPresent())
                .boxed()
                .toList();
        if (!costly.isEmpty()) {
            sheet.heading("Moves that lost discs");
            costly.forEach(ply -> costlyMove(sheet, results.verdict(line, ply).orElseThrow(), ply));
        }
    }

    private static void totals(Sheet sheet, GameReview review) {
        double column = sheet.width() / 5.6;
        double first = sheet.width() - 4 * column;
        sheet.gap(6);
        sheet.row();
        sheet.cell("Discs lost", Type.SMALL, first).ink(Ink.QUIET);
        Stream.concat(Stream.of(GamePhase.values()).map(GamePhase::toString), Stream.of("in all"))
                .forEach(title -> sheet.cell(title, Type.SMALL, column).right().ink(Ink.QUIET));
        for (Color side : Color.values()) {
            sheet.row();
            disc(sheet, side);
            sheet.cell(side.toString(), Type.BODY, first - Sheet.ROW).tip(review.describeTotals(side));
            for (GamePhase phase : GamePhase.values()) {
                sheet.cell(lost(review.totals(side, phase)), Type.BODY, column).right();
            }
            sheet.cell(lost(review.totals(side)), Type.STRONG, column).right();
        }
    }

    private void costlyMove(Sheet sheet, MoveReview move, int ply) {
        String mark = controller.reviewResults().mark(controller.cursor().line(), ply);
        sheet.row();
        sheet.behind(sheet.width(), () -> {
                    disc(sheet, move.side());
                    sheet.cell(Integer.toString(move.number()), Type.SMALL, 22)
                            .right()
                            .ink(Ink.QUIET);
                    sheet.cell(move.move() + mark, Type.STRONG, 46);
                    sheet.cell("loses " + ScoreText.loss(move.loss(), move.exact()), Type.BODY, 76)
                            .chip(Ink.ofVerdict(move, mark));
                    sheet.cell(move.best().equals(move.move()) ? "" : "  best " + move.best(), Type.BODY, 66);
                    sheet.cell(move.sourceLabel(), Type.SMALL, sheet.room())
                            .right()
                            .ink(Ink.QUIET);
                })
                .key(ply)
                .tip(ScoreText.typeset(move.describe()))
                .onClick(() -> controller.goTo(ply));
    }

    private static void disc(Sheet sheet, Color side) {
        sheet.cell("", Type.BODY, Sheet.ROW)
                .drawing((pen, box) -> pen.disc(side, box.getCenterX(), box.getCenterY(), 13));
    }

    private static String lost(GameReview.Totals totals) {
        return totals.moves() == 0 ? "–" : ScoreText.loss(totals.loss(), totals.loss() == totals.exactLoss());
    }
}
