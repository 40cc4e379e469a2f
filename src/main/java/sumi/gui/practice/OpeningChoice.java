package sumi.gui.practice;

import java.awt.Component;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import sumi.book.OpeningNames;
import sumi.gui.parts.Controls;
import sumi.practice.OpeningSource;

/** A field for an opening: one from its list, typed moves, or a file. */
@SuppressWarnings("serial")
public final class OpeningChoice extends JPanel {
    private final JComboBox<String> field = new JComboBox<>(new String[] {"Random", "None"});

    OpeningChoice(String first) {
        OpeningNames.ALL.stream().map(OpeningNames.NamedOpening::name).sorted().forEach(field::addItem);
        field.setEditable(true);
        field.setSelectedItem(first);
        field.setToolTipText(OpeningSource.SPELLINGS);
        JButton browse = new JButton("File…");
        browse.addActionListener(
                _ -> Controls.askFile(this, null).map(Path::toString).ifPresent(field::setSelectedItem));
        add(field);
        add(browse);
    }

    /** Asks where new games shall start; nothing if the user cancels. A bad choice throws its fault. */
    public static Optional<OpeningSource> ask(Component owner) {
        OpeningChoice choice = new OpeningChoice("Random");
        boolean chosen = Controls.askOk(
                owner,
                "New Game from an Opening",
                "Start from eight even random moves, a named opening,",
                "typed moves, or a file such as XOT:",
                choice);
        return chosen ? Optional.of(OpeningSource.parse(choice.text())) : Optional.empty();
    }

    String text() {
        return String.valueOf(field.getEditor().getItem()).strip();
    }
}
