package sumi.gui.parts;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.HierarchyBoundsAdapter;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Sheet} as wide as itself, to be scrolled down, pointed at and clicked. */
@SuppressWarnings("serial")
public final class SheetView extends JPanel implements Scrollable {
    private final Runnable onLeave;
    private Consumer<Sheet> content = _ -> {};
    private Sheet sheet = new Sheet(0);
    private @Nullable Point pointer;
    private @Nullable Object selected;
    private boolean pointing;

    public SheetView(String name) {
        this(name, () -> {});
    }

    /** {@code onLeave} undoes what pointing at a span did. */
    public SheetView(String name, Runnable onLeave) {
        this.onLeave = onLeave;
        setOpaque(false);
        getAccessibleContext().setAccessibleName(name);
        ToolTipManager.sharedInstance().registerComponent(this);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!SwingUtilities.isMiddleMouseButton(event)) {
                    Controls.leaveField(SheetView.this);
                    at(event.getPoint(), span -> span.onClick).ifPresent(Runnable::run);
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                pointAt(event.getPoint());
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointAt(null);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addHierarchyBoundsListener(new HierarchyBoundsAdapter() {
            @Override
            public void ancestorResized(HierarchyEvent event) {
                reveal();
            }
        });
    }

    /** {@code newContent} is run now, and again whenever the width changes. */
    public void display(Consumer<Sheet> newContent) {
        content = newContent;
        layOut();
    }

    /** Marks the span with this key, and scrolls to it unless it was marked already. */
    public void select(Object key) {
        if (!key.equals(selected)) {
            selected = key;
            repaint();
            EventQueue.invokeLater(this::reveal);
        }
    }

    public List<Span> spans() {
        return sheet.spans();
    }

    public Point centreOf(Span span) {
        return new Point(UIScale.scale((int) span.bounds.getCenterX()), UIScale.scale((int) span.bounds.getCenterY()));
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean resized = width != getWidth();
        super.setBounds(x, y, width, height);
        if (resized) {
            layOut();
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return at(event.getPoint(), span -> span.tip).map(Controls::asTip).orElse(null);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale((int) Math.ceil(sheet.bottom())));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale((int) Sheet.ROW);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = Pen.on(graphics)) {
            for (Span span : sheet.spans()) {
                if (pen.graphics().getClip() != null
                        && !pen.graphics().getClip().intersects(span.bounds)) {
                    continue;
                }
                if (selected != null && selected.equals(span.key)) {
                    span.shade(pen, Ink.SELECTION);
                } else if (span.onClick != null && pointer != null && holds(span, pointer)) {
                    span.shade(pen, Ink.HOVER);
                }
                span.paint(pen);
            }
        }
    }

    private void layOut() {
        sheet = new Sheet(Pen.length(getWidth()));
        if (getWidth() > 0) {
            content.accept(sheet);
        }
        revalidate();
        pointAt(pointer);
    }

    private void reveal() {
        sheet.spans().stream()
                .filter(span -> span.key != null && span.key.equals(selected))
                .findFirst()
                .ifPresent(span -> {
                    // A row that has just been added is there to scroll to only after a layout.
                    Optional.ofNullable(getRootPane()).ifPresent(Container::validate);
                    int margin = UIScale.scale((int) (2 * Sheet.ROW));
                    scrollRectToVisible(new Rectangle(0, centreOf(span).y - margin, 1, 2 * margin));
                });
    }

    private void pointAt(@Nullable Point point) {
        pointer = point;
        Optional<Runnable> effect = at(point, span -> span.onPoint);
        if (effect.isEmpty() && pointing) {
            onLeave.run();
        }
        pointing = effect.isPresent();
        effect.ifPresent(Runnable::run);
        setCursor(at(point, span -> span.onClick).isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        repaint();
    }

    /** Of the topmost span there that has such a part. */
    private <T> Optional<T> at(@Nullable Point point, Function<Span, @Nullable T> part) {
        return sheet.spans().reversed().stream()
                .filter(span -> point != null && holds(span, point))
                .flatMap(span -> Stream.ofNullable(part.apply(span)))
                .findFirst();
    }

    private static boolean holds(Span span, Point point) {
        return span.bounds.contains(Pen.length(point.x), Pen.length(point.y));
    }
}
