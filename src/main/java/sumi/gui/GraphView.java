package sumi.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import sumi.analysis.PositionScore;
import sumi.board.Color;
import sumi.gui.parts.Theme;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;

/** The review as a bar for each position: black ones up where Black leads, white ones down. A red dot marks the deciding move. A click goes there. */
@SuppressWarnings("serial")
final class GraphView extends JPanel {
    private static final java.awt.Color BACKGROUND = new java.awt.Color(0x5A6068);

    /** The scale is a multiple of this many discs. */
    private static final int SCALE_STEP = 8;

    private final GameController controller;

    GraphView(GameController controller) {
        this.controller = controller;
        setPreferredSize(UIScale.scale(new Dimension(0, 100)));
        MouseAdapter jump = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                controller.goTo((int) (event.getX() / barWidth()));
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

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = AwtSurface.smooth(graphics);
        List<Optional<Double>> scores = controller
                .reviewResults()
                .scores(controller.cursor().line())
                .stream()
                .map(score -> score.map(PositionScore::forBlack))
                .toList();
        Optional<Double> widest =
                scores.stream().flatMap(Optional::stream).map(Math::abs).max(Double::compare);
        g.setColor(widest.isPresent() ? BACKGROUND : Theme.PANEL);
        g.fillRect(0, 0, getWidth(), getHeight());
        if (widest.isPresent()) {
            paintBars(g, scores, Math.max(1, (int) Math.ceil(widest.get() / SCALE_STEP)) * SCALE_STEP);
        } else {
            Theme.centredText(g, Theme.QUIET, "Review the game to see its graph", getWidth() / 2.0, getHeight() / 2.0);
        }
        g.dispose();
    }

    private void paintBars(Graphics2D g, List<Optional<Double>> scores, int scale) {
        double middle = getHeight() / 2.0;
        double width = barWidth();
        for (int ply = 0; ply < scores.size(); ply++) {
            double height = scores.get(ply).orElse(0.0) / scale * middle;
            g.setColor(BoardPainter.colorOf(height > 0 ? Color.BLACK : Color.WHITE));
            g.fill(new Rectangle2D.Double(
                    (ply + 0.1) * width, middle - Math.max(height, 0), 0.8 * width, Math.abs(height)));
        }
        g.setColor(Theme.QUIET);
        g.fill(new Rectangle2D.Double(0, middle - 0.5, getWidth(), 1));
        g.setColor(Theme.ACCENT);
        g.fill(new Rectangle2D.Double((controller.cursor().ply() + 0.5) * width - 1, 0, 2, getHeight()));
        controller
                .reviewResults()
                .decidingPly(controller.cursor().line())
                .ifPresent(ply -> Theme.dot(g, Theme.ALARM, (ply + 1.5) * width, middle, UIScale.scale(9)));
        int inset = UIScale.scale(5);
        g.setColor(Theme.WHITE_DISC);
        g.drawString("Black +" + scale, inset, g.getFontMetrics().getAscent() + inset / 2);
        g.drawString("White +" + scale, inset, getHeight() - inset);
    }

    private double barWidth() {
        return (double) getWidth() / (controller.cursor().line().moves().size() + 1);
    }
}
