package sumi.gui.analysis;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import sumi.analysis.PositionScore;
import sumi.board.Color;
import sumi.game.Game;
import sumi.gui.control.GameController;
import sumi.gui.control.ReviewResults;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Pen;
import sumi.gui.parts.Pen.Align;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Type;
import sumi.picture.BoardPainter;

/** The review's scores through the game: Black's lead above the middle, White's below. Dots mark the costly moves. */
@SuppressWarnings("serial")
public final class GraphView extends JPanel {
    /** The scale is a multiple of this many discs. */
    private static final int SCALE_STEP = 8;

    private static final int MOVES_BETWEEN_LABELS = 10;
    private static final double LEFT = 58;
    private static final double MARGIN = 7;
    private static final double BOTTOM = 17;

    private final GameController controller;

    public GraphView(GameController controller) {
        this.controller = controller;
        setOpaque(false);
        getAccessibleContext().setAccessibleName("Graph");
        ToolTipManager.sharedInstance().registerComponent(this);
        MouseAdapter jump = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Controls.leaveField(GraphView.this);
                controller.goTo(plyAt(event));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(jump);
        addMouseMotionListener(jump);
        controller.onChange(this::repaint);
    }

    /** Whether it has anything to show, or soon will. */
    public static boolean hasScores(GameController controller) {
        return controller.activity() == GameController.Activity.REVIEWING
                || controller.reviewResults().judgedIn(controller.cursor().line()) > 0;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return controller
                .reviewResults()
                .verdict(line(), plyAt(event))
                .map(verdict -> "Move " + verdict.number() + ": " + ScoreText.typeset(verdict.describe()))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        List<PositionScore> scores = controller.reviewResults().scores(line()).stream()
                .flatMap(Optional::stream)
                .toList();
        double widest = scores.stream()
                .mapToDouble(score -> Math.abs(score.forBlack()))
                .max()
                .orElse(0);
        int scale = Math.max(1, (int) Math.ceil(widest / SCALE_STEP)) * SCALE_STEP;
        try (Pen pen = Pen.on(graphics)) {
            pen.box(Ink.PLOT.color(), LEFT, MARGIN, width(), height(), 3);
            if (!scores.isEmpty()) {
                paintLead(pen, scores, scale);
            }
            paintAxes(pen, scale);
            pen.box(Ink.ACCENT.color(), x(controller.cursor().ply()) - 1, MARGIN - 3, 2, height() + 6, 1);
            paintLosses(pen, scores, scale);
        }
    }

    private void paintLead(Pen pen, List<PositionScore> scores, int scale) {
        Path2D area = new Path2D.Double();
        area.moveTo(x(scores.getFirst().ply()), y(0, scale));
        scores.forEach(score -> area.lineTo(x(score.ply()), y(score.forBlack(), scale)));
        area.lineTo(x(scores.getLast().ply()), y(0, scale));
        for (Color side : Color.values()) {
            Area half = new Area(area);
            half.intersect(new Area(
                    new Rectangle2D.Double(LEFT, y(side == Color.BLACK ? scale : 0, scale), width(), height() / 2)));
            pen.fill(BoardPainter.colorOf(side), half);
        }
    }

    private void paintAxes(Pen pen, int scale) {
        java.awt.Color quiet = Ink.QUIET.color();
        for (int halves = -2; halves <= 2; halves++) {
            double y = y(halves, 2);
            if (Math.abs(halves) < 2) {
                pen.box(ColorFunctions.fade(quiet, halves == 0 ? 0.9f : 0.3f), LEFT, y - 0.5, width(), 1, 0);
            }
            String discs = Integer.toString(Math.abs(halves) * scale / 2);
            String side = halves == 2 ? "Black " : halves == -2 ? "White " : "";
            pen.text(quiet, Type.SMALL, side + discs, LEFT - 6, y, Align.RIGHT);
        }
        Game line = line();
        for (int ply = 0; ply < line.moves().size(); ply++) {
            if (line.moveNumber(ply) % MOVES_BETWEEN_LABELS == 0
                    && !line.moves().get(ply).isPass()) {
                pen.box(ColorFunctions.fade(quiet, 0.3f), x(ply) - 0.5, MARGIN, 1, height(), 0);
                String number = Integer.toString(line.moveNumber(ply));
                pen.text(quiet, Type.SMALL, number, x(ply), MARGIN + height() + 10, Align.CENTRE);
            }
        }
    }

    /** Each dot stands where its move was chosen, which is where a click on it goes. */
    private void paintLosses(Pen pen, List<PositionScore> scores, int scale) {
        ReviewResults review = controller.reviewResults();
        for (PositionScore score : scores) {
            review.verdict(line(), score.ply()).filter(move -> move.loss() > 0).ifPresent(move -> {
                String mark = review.mark(line(), score.ply());
                double size = 7 + 3 * mark.length();
                double y = y(score.forBlack(), scale);
                pen.dot(Ink.CARD.color(), x(score.ply()), y, size + 2);
                pen.dot(Ink.ofVerdict(move, mark).color(), x(score.ply()), y, size);
            });
        }
    }

    private Game line() {
        return controller.cursor().line();
    }

    private int plyAt(MouseEvent event) {
        return Math.max(0, (int) Math.round((Pen.length(event.getX()) - LEFT) / width() * plies()));
    }

    private int plies() {
        return Math.max(1, line().moves().size());
    }

    private double x(int ply) {
        return LEFT + width() * ply / plies();
    }

    private double y(double forBlack, int scale) {
        return MARGIN + height() / 2 * (1 - forBlack / scale);
    }

    private double width() {
        return Pen.length(getWidth()) - LEFT - MARGIN;
    }

    private double height() {
        return Pen.length(getHeight()) - MARGIN - BOTTOM;
    }
}
