package sumi.gui.parts;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComboBox;

/** A drop-down list of values, each with a label. */
@SuppressWarnings("serial")
public final class Choice<T> extends JComboBox<String> {
    private final List<T> values;
    private boolean following;

    public Choice(String name, List<T> values, Function<T, String> label) {
        super(values.stream().map(label).toArray(String[]::new));
        this.values = values;
        setFocusable(false);
        setMaximumRowCount(16);
        setToolTipText(name);
        getAccessibleContext().setAccessibleName(name);
    }

    public T value() {
        return values.get(getSelectedIndex());
    }

    /** Hears of the user's choices, but not of {@link #follow}. */
    public Choice<T> onChoice(Consumer<T> action) {
        addActionListener(_ -> {
            if (!following) {
                action.accept(value());
            }
        });
        return this;
    }

    /** Selecting even the same item would move the highlight in an open list. */
    public void follow(T value) {
        if (values.contains(value) && !value().equals(value)) {
            following = true;
            setSelectedIndex(values.indexOf(value));
            following = false;
        }
    }
}
