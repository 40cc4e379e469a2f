package sumi.gui.analysis;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import sumi.board.Position;
import sumi.game.GameCursor;
import sumi.gui.control.GameController;
import sumi.gui.control.ReviewResults;
import sumi.gui.engine.MoveScore;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;
import sumi.gui.settings.Setting;
import sumi.search.Limits;

/** The Analysis tab: the review's verdict on the move that was played here, and every move's score and line. */
public final class AnalysisPanel {
    private static final List<Integer> LEVELS = List.of(Limits.MAX_LEVEL, 6, 10, 14, 18, 21, 24, 27, 30, 36);
    private static final double SCORE_WIDTH = 54;
    private static final double SOURCE_WIDTH = 62;

    private final GameController controller;
    private final LineWords lines;

    private AnalysisPanel(GameController controller, LineWords lines) {
        this.controller = controller;
        this.lines = lines;
    }

    public static JComponent of(LineWords lines) {
        GameController controller = lines.controller();
        AnalysisPanel panel = new AnalysisPanel(controller, lines);
        SheetView headline = new SheetView("Score");
        SheetView moves = lines.view("Lines");
        SheetView verdict = lines.view("Verdict");
        Choice<Integer> level = new Choice<>(
                        "How deep the analysis goes",
                        LEVELS,
                        depth -> depth == Limits.MAX_LEVEL ? "No limit" : "Level " + depth)
                .onChoice(controller::setAnalysisLevel);
        controller.onChange(() -> {
            level.follow(controller.settings().get(Setting.ANALYSIS_LEVEL));
            headline.display(panel::writeHeadline);
            moves.display(panel::writeMoves);
            verdict.display(panel::writeVerdict);
        });
        return Layouts.column(Layouts.row(null, headline, Layouts.line(0, level)), Layouts.scrolled(moves), verdict);
    }

    private void writeHeadline(Sheet sheet) {
        Position position = controller.cursor().position();
        List<MoveScore> scores = controller.shownScores();
        if (!scores.isEmpty()) {
            sheet.row(2 * Sheet.TEXT_ROW, 0);
            sheet.cell(scores.getFirst().text(), Type.LARGE, 66);
            sheet.back();
        }
        double left = scores.isEmpty() ? 0 : 66;
        sheet.row(Sheet.TEXT_ROW, left);
        sheet.word(position.isOver() ? "The game is over" : "Scores for " + position.toMove(), Type.STRONG);
        sheet.row(Sheet.TEXT_ROW, left);
        Span progress = sheet.word(progress(), Type.SMALL).ink(controller.isScoring() ? Ink.ACCENT : Ink.QUIET);
        if (controller.settings().get(Setting.ANALYSES)) {
            progress.onClick(controller.isScoring() ? controller::stop : controller::rescore)
                    .tip(controller.isScoring() ? "Click to stop" : "Click to go on");
        }
    }

    private String progress() {
        if (!controller.settings().get(Setting.ANALYSES)) {
            return "The analysis is off";
        }
        if (controller.activity() != GameController.Activity.WAITING) {
            return "Waiting for the engine";
        }
        return controller
                .scores()
                .shallowest()
                .map(score -> score.line().exact()
                        ? "Solved"
                        : "Depth " + score.source() + (controller.isScoring() ? ", deepening…" : ", stopped"))
                .orElse(controller.isScoring() ? "Starting…" : "");
    }

    private void writeMoves(Sheet sheet) {
        if (!controller.settings().get(Setting.ANALYSES)) {
            sheet.row();
            sheet.word("Analyse every move (S)", Type.STRONG)
                    .ink(Ink.ACCENT)
                    .onClick(() -> controller.setAnalyses(true));
            sheet.paragraph(
                    "Each gets a score and a line, ever deeper until you stop it. Point at one to see it on the board.",
                    Ink.QUIET);
        }
        List<MoveScore> scores = controller.shownScores();
        for (MoveScore score : scores) {
            double loss = scores.getFirst().line().score() - score.line().score();
            sheet.row();
            lines.previewing(
                            sheet.behind(sheet.width(), () -> writeMove(sheet, score, loss)),
                            score.line().pv())
                    .onClick(() -> controller.goTo(controller.cursor().play(score.move())));
        }
    }

    private void writeMove(Sheet sheet, MoveScore score, double loss) {
        lines.move(sheet, score.move());
        sheet.cell("", Type.BODY, 3);
        sheet.cell(score.text(), Type.STRONG, SCORE_WIDTH).chip(Ink.ofLoss(loss));
        sheet.cell(score.source(), Type.SMALL, SOURCE_WIDTH).centred().ink(Ink.QUIET);
        sheet.tab(sheet.width() - sheet.room());
        lines.write(sheet, score.line().pv(), 1, score.line().exact());
    }

    private void writeVerdict(Sheet sheet) {
        GameCursor cursor = controller.cursor();
        ReviewResults review = controller.reviewResults();
        review.verdictAt(cursor).ifPresent(verdict -> {
            boolean deciding = review.decidingPly(cursor.line()).equals(Optional.of(cursor.ply()));
            sheet.rule();
            sheet.paragraph(
                    "Review: " + ScoreText.typeset(verdict.describe()) + (deciding ? " It decided the game." : ""),
                    verdict.loss() > 0 ? Ink.ofVerdict(verdict, review.mark(cursor.line(), cursor.ply())) : Ink.QUIET);
            if (verdict.line().size() > 1) {
                sheet.row(Sheet.TEXT_ROW, 0);
                lines.previewing(sheet.word("Best line", Type.SMALL).ink(Ink.QUIET), verdict.line());
                lines.write(sheet, verdict.line(), 0, verdict.exact());
            }
        });
    }
}
