package sumi.gui;

import com.formdev.flatlaf.util.Animator;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.render.Numbers;
import sumi.search.Line;

/** The board, drawn to fit whatever room it has. */
@SuppressWarnings("serial")
final class BoardView extends JPanel {
    /**
     * What is drawn.
     *
     * @param playable the squares to mark as legal
     * @param last the square to mark as played last, if any
     */
    record Scene(Position position, long playable, long last, Collection<Line> hints) {
        static Scene of(Position position) {
            return new Scene(position, 0, 0, List.of());
        }
    }

    /** The room for the coordinates on each side, in squares. */
    private static final double MARGIN = 0.4;

    private static final double DISC = 0.82;
    private static final int FLIP_MILLIS = 220;

    private final Animator flip = new Animator(FLIP_MILLIS, this::turn);
    private Scene scene = Scene.of(Position.START);
    private long flipping;
    private double turned = 1;

    BoardView(int preferredSize, Consumer<Move> onClick) {
        setPreferredSize(UIScale.scale(new Dimension(preferredSize, preferredSize)));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    squareAt(event.getPoint()).ifPresent(onClick);
                }
            }
        });
    }

    void display(Scene next) {
        Position old = scene.position;
        scene = next;
        if (!next.position.equals(old)) {
            flip.cancel();
            flipping = (old.discs(Color.BLACK) & next.position.discs(Color.WHITE))
                    | (old.discs(Color.WHITE) & next.position.discs(Color.BLACK));
            turned = 1;
            if (isShowing() && old.empties() - next.position.empties() == 1) {
                turned = 0;
                flip.start();
            }
        }
        repaint();
    }

    Optional<Move> squareAt(Point point) {
        int column = (int) Math.floor((point.x - x(0)) / cell());
        int row = (int) Math.floor((point.y - y(0)) / cell());
        return column >= 0 && column < 8 && row >= 0 && row < 8 ? Optional.of(Move.at(row, column)) : Optional.empty();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Theme.smooth(graphics);
        paintFelt(g);
        paintCoordinates(g);
        for (Move square : Move.allIn(-1L)) {
            scene.position.discAt(square.square()).ifPresent(side -> paintDisc(g, square, side));
        }
        Move.allIn(scene.last).forEach(square -> mark(g, square, Theme.ALARM, 0.16));
        long unscored = scene.playable;
        for (Line hint : scene.hints) {
            paintScore(g, hint);
            unscored &= ~hint.move().bit();
        }
        Move.allIn(unscored).forEach(square -> mark(g, square, Theme.SHADE, 0.24));
        g.dispose();
    }

    private void turn(float fraction) {
        turned = fraction;
        repaint();
    }

    private void paintFelt(Graphics2D g) {
        double cell = cell();
        g.setColor(Theme.FELT);
        g.fill(new RoundRectangle2D.Double(x(0), y(0), 8 * cell, 8 * cell, cell / 5, cell / 5));
        g.setColor(Theme.GRID);
        g.setStroke(new BasicStroke((float) Math.max(1, cell / 45), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        for (int line = 1; line < 8; line++) {
            g.draw(new Line2D.Double(x(line), y(0), x(line), y(8)));
            g.draw(new Line2D.Double(x(0), y(line), x(8), y(line)));
        }
        for (int corner = 0; corner < 4; corner++) {
            Theme.dot(g, Theme.GRID, x(corner % 2 == 0 ? 2 : 6), y(corner < 2 ? 2 : 6), cell / 8);
        }
    }

    private void paintCoordinates(Graphics2D g) {
        g.setFont(getFont().deriveFont((float) (cell() * 0.21)));
        for (int line = 0; line < 8; line++) {
            Theme.centredText(g, Theme.QUIET, Character.toString('a' + line), x(line + 0.5), y(-MARGIN / 2));
            Theme.centredText(g, Theme.QUIET, Character.toString('1' + line), x(-MARGIN / 2), y(line + 0.5));
        }
    }

    private void paintDisc(Graphics2D g, Move square, Color side) {
        double face = (flipping & square.bit()) == 0 ? 1 : -Math.cos(Math.PI * turned);
        double height = cell() * DISC;
        double width = height * Math.abs(face);
        double x = x(square.column() + 0.5);
        Theme.oval(g, Theme.SHADE, x, y(square.row() + 0.535), width, height);
        Theme.oval(g, Theme.of(face < 0 ? side.opponent() : side), x, y(square.row() + 0.5), width, height);
    }

    private void paintScore(Graphics2D g, Line hint) {
        boolean best = scene.hints.stream().noneMatch(other -> other.score() > hint.score());
        g.setFont(getFont().deriveFont(best ? Font.BOLD : Font.PLAIN, (float) (cell() * 0.27)));
        Theme.centredText(
                g,
                best ? Theme.ACCENT : Theme.WHITE_DISC,
                hint.exact() ? Numbers.score(hint.score(), true) : Theme.estimate(hint.score()),
                x(hint.move().column() + 0.5),
                y(hint.move().row() + 0.5));
    }

    private void mark(Graphics2D g, Move square, java.awt.Color color, double size) {
        Theme.dot(g, color, x(square.column() + 0.5), y(square.row() + 0.5), cell() * size);
    }

    private double cell() {
        return Math.min(getWidth(), getHeight()) / (8 + 2 * MARGIN);
    }

    private double x(double columns) {
        return getWidth() / 2.0 + (columns - 4) * cell();
    }

    private double y(double rows) {
        return getHeight() / 2.0 + (rows - 4) * cell();
    }
}
