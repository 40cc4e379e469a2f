package sumi.gui.parts;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import org.jspecify.annotations.Nullable;

/** Puts parts beside and above each other, with the window's spacing. All but a card are transparent. */
public final class Layouts {
    public static final int GAP = 8;

    private Layouts() {}

    /** A rounded panel that stands out from the window. */
    public static JPanel card(JComponent content) {
        JPanel card = new JPanel(new BorderLayout());
        card.putClientProperty(FlatClientProperties.STYLE_CLASS, "card");
        card.add(padded(content, GAP));
        return card;
    }

    public static JPanel padded(JComponent content, int padding) {
        JPanel panel = clear(new BorderLayout());
        panel.setBorder(new ScaledEmptyBorder(padding, padding, padding, padding));
        panel.add(content);
        return panel;
    }

    /** The middle takes the spare height. */
    public static JPanel column(@Nullable JComponent top, JComponent middle, @Nullable JComponent bottom) {
        return around(middle, top, BorderLayout.NORTH, bottom, BorderLayout.SOUTH);
    }

    /** The middle takes the spare width. */
    public static JPanel row(@Nullable JComponent left, JComponent middle, @Nullable JComponent right) {
        return around(middle, left, BorderLayout.WEST, right, BorderLayout.EAST);
    }

    /** Each part at its own width, from the left. */
    public static JPanel line(int gap, JComponent... parts) {
        JPanel line = clear(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        for (JComponent part : parts) {
            line.add(part, place);
            place.insets = new Insets(0, UIScale.scale(gap), 0, 0);
        }
        place.weightx = 1;
        place.insets = new Insets(0, 0, 0, 0);
        line.add(Box.createHorizontalGlue(), place);
        return line;
    }

    /** Parts of equal size, in so many columns. */
    public static JPanel grid(int columns, JComponent... parts) {
        JPanel grid = clear(new GridLayout(0, columns, UIScale.scale(GAP), UIScale.scale(GAP)));
        Stream.of(parts).forEach(grid::add);
        return grid;
    }

    /** A field under its title. */
    public static JPanel titled(String title, JComponent field) {
        JLabel label = Controls.quiet(title);
        label.setLabelFor(field);
        JPanel panel = clear(new BorderLayout(0, UIScale.scale(3)));
        panel.add(label, BorderLayout.NORTH);
        panel.add(field);
        return panel;
    }

    /** Without a border, and only up and down. */
    public static JScrollPane scrolled(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    public static <T extends JComponent> T sized(T part, int width, int height) {
        part.setPreferredSize(UIScale.scale(new Dimension(width, height)));
        return part;
    }

    public static JPanel clear(LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    private static JPanel around(
            JComponent middle, @Nullable JComponent first, String before, @Nullable JComponent last, String after) {
        JPanel panel = clear(new BorderLayout(UIScale.scale(GAP), UIScale.scale(GAP)));
        if (first != null) {
            panel.add(first, before);
        }
        panel.add(middle);
        if (last != null) {
            panel.add(last, after);
        }
        return panel;
    }
}
