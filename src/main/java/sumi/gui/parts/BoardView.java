package sumi.gui.parts;

import com.formdev.flatlaf.util.Animator;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.engine.MoveScore;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;
import sumi.search.Line;

/** The board, drawn to fit whatever room it has. */
@SuppressWarnings("serial")
public final class BoardView extends JPanel {
    /**
     * What is drawn.
     *
     * @param playable the squares to mark as legal
     * @param last the square to mark as played last, if any
     * @param best the square to ring as the best move, if any
     * @param numbers to write on the discs
     */
    public record Scene(
            Position position,
            long playable,
            long last,
            long best,
            Collection<MoveScore> hints,
            Map<Move, Integer> numbers) {
        public static Scene of(Position position) {
            return of(position, 0, 0);
        }

        public static Scene of(Position position, long playable, long last) {
            return new Scene(position, playable, last, 0, List.of(), Map.of());
        }
    }

    private static final int FLIP_MILLIS = 220;

    private final Animator flip = new Animator(FLIP_MILLIS, this::turn);
    private Scene scene = Scene.of(Position.START);
    private long flipping;
    private double turned = 1;

    public BoardView(int preferredSize, Consumer<Move> onClick) {
        setPreferredSize(UIScale.scale(new Dimension(preferredSize, preferredSize)));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                if (SwingUtilities.isLeftMouseButton(event)) {
                    squareAt(event.getPoint()).ifPresent(onClick);
                }
            }
        });
    }

    public void display(Scene next) {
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

    public Optional<Move> squareAt(Point point) {
        int column = (int) Math.floor((point.x - x(0)) / cell());
        int row = (int) Math.floor((point.y - y(0)) / cell());
        return column >= 0 && column < 8 && row >= 0 && row < 8 ? Optional.of(Move.at(row, column)) : Optional.empty();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = AwtSurface.smooth(graphics);
        g.setFont(getFont());
        BoardPainter painter = new BoardPainter(new AwtSurface(g), x(0), y(0), cell());
        painter.emptyBoard(Theme.QUIET);
        for (Move square : Move.allIn(-1L)) {
            double face = (flipping & square.bit()) == 0 ? 1 : -Math.cos(Math.PI * turned);
            scene.position.discAt(square.square()).ifPresent(side -> painter.disc(square, side, face));
        }
        painter.annotate(scene.position, scene.numbers, scene.last);
        for (Move square : Move.allIn(scene.best)) {
            painter.dot(square, Theme.ACCENT, 0.9);
            painter.dot(square, Theme.FELT, 0.82);
        }
        long unscored = scene.playable;
        for (MoveScore hint : scene.hints) {
            paintScore(g, painter, hint);
            unscored &= ~hint.line().move().bit();
        }
        Move.allIn(unscored).forEach(square -> painter.dot(square, Theme.SHADE, 0.24));
        g.dispose();
    }

    private void turn(float fraction) {
        turned = fraction;
        repaint();
    }

    private void paintScore(Graphics2D g, BoardPainter painter, MoveScore hint) {
        Line line = hint.line();
        boolean best = scene.hints.stream().noneMatch(other -> other.line().score() > line.score());
        java.awt.Color ink = best ? Theme.ACCENT : Theme.WHITE_DISC;
        g.setFont(getFont().deriveFont(best ? Font.BOLD : Font.PLAIN));
        painter.label(line.move(), ink, Theme.score(line.score(), line.exact()), 0.27, 0);
        if (hint.fromBook()) {
            painter.label(line.move(), ink, "book", 0.16, 0.23);
        }
    }

    private double cell() {
        return Math.min(getWidth(), getHeight()) / (8 + 2 * BoardPainter.MARGIN);
    }

    private double x(double columns) {
        return getWidth() / 2.0 + (columns - 4) * cell();
    }

    private double y(double rows) {
        return getHeight() / 2.0 + (rows - 4) * cell();
    }
}
