package sumi.gui.board;

import com.formdev.flatlaf.util.Animator;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.engine.MoveScore;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Pen;
import sumi.picture.BoardPainter;

/** The board, drawn to fit whatever room it has. Resting the pointer on a scored square previews that move's line. */
@SuppressWarnings("serial")
public final class BoardView extends JPanel {
    private static final int FLIP_MILLIS = 220;

    /** Long enough for a pointer to cross the board without hiding the scores. */
    private static final int REST_MILLIS = 450;

    private final Animator flip = new Animator(FLIP_MILLIS, this::turn);
    private final Timer rest = new Timer(REST_MILLIS, _ -> rested());
    private Scene scene = Scene.of(Position.START);
    private Optional<Preview> preview = Optional.empty();
    private Optional<Move> pointedAt = Optional.empty();
    private boolean resting;
    private long flipping;
    private double turned = 1;

    public BoardView(int preferredSize, Consumer<Move> onClick) {
        Layouts.sized(this, preferredSize, preferredSize);
        setOpaque(false);
        getAccessibleContext().setAccessibleName("Board");
        rest.setRepeats(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Controls.leaveField(BoardView.this);
                if (SwingUtilities.isLeftMouseButton(event)) {
                    squareAt(event.getPoint()).ifPresent(onClick);
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                pointAt(squareAt(event.getPoint()));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointAt(Optional.empty());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    public Scene scene() {
        return scene;
    }

    public void display(Scene next) {
        Position old = scene.position();
        Position now = next.position();
        scene = next;
        if (!now.equals(old)) {
            pointAt(Optional.empty());
            flip.cancel();
            flipping = (old.discs(Color.BLACK) & now.discs(Color.WHITE))
                    | (old.discs(Color.WHITE) & now.discs(Color.BLACK));
            turned = 1;
            if (isShowing() && old.empties() - now.empties() == 1) {
                turned = 0;
                flip.start();
            }
        }
        repaint();
    }

    public void setPreview(Optional<Preview> line) {
        preview = line;
        repaint();
    }

    /** The line that is drawn instead of the scene's marks. */
    public Optional<Preview> preview() {
        return preview.filter(line -> line.start().equals(scene.position()))
                .or(() -> scoreUnderPointer()
                        .filter(_ -> resting)
                        .map(score -> new Preview(scene.position(), score.line().pv(), false)));
    }

    public Optional<Move> squareAt(Point point) {
        int column = (int) Math.floor((Pen.length(point.x) - left()) / cell());
        int row = (int) Math.floor((Pen.length(point.y) - top()) / cell());
        return column >= 0 && column < 8 && row >= 0 && row < 8 ? Optional.of(Move.at(row, column)) : Optional.empty();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = Pen.on(graphics)) {
            ScenePainter painter = new ScenePainter(pen, left(), top(), cell());
            preview().ifPresentOrElse(painter::paint, () -> {
                painter.paint(scene, flipping, -Math.cos(Math.PI * turned));
                pointedAt
                        .filter(square -> (scene.playable() & square.bit()) != 0
                                && scoreUnderPointer().isEmpty())
                        .ifPresent(square ->
                                painter.pointer(square, scene.position().toMove()));
            });
        }
    }

    private Optional<MoveScore> scoreUnderPointer() {
        return scene.scores().stream()
                .filter(score -> pointedAt.equals(Optional.of(score.move())))
                .findFirst();
    }

    private void pointAt(Optional<Move> square) {
        if (!square.equals(pointedAt)) {
            pointedAt = square;
            resting = false;
            rest.restart();
            repaint();
        }
    }

    private void rested() {
        resting = true;
        repaint();
    }

    private void turn(float fraction) {
        turned = fraction;
        repaint();
    }

    private double cell() {
        return Pen.length(Math.min(getWidth(), getHeight())) / (8 + 2 * BoardPainter.MARGIN);
    }

    private double left() {
        return Pen.length(getWidth()) / 2 - 4 * cell();
    }

    private double top() {
        return Pen.length(getHeight()) / 2 - 4 * cell();
    }
}
