package sumi.gui.practice;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import sumi.book.OpeningNames;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.practice.OpeningSource;

/** A field for an opening: one from its list, typed moves, or a file. */
public final class OpeningChoice {
    private final JComboBox<String> field = new JComboBox<>(new String[] {"Random", "None"});
    private final JComponent row;

    OpeningChoice(String first, Dialogs dialogs) {
        OpeningNames.ALL.stream().map(OpeningNames.NamedOpening::name).sorted().forEach(field::addItem);
        field.setEditable(true);
        field.setSelectedItem(first);
        field.setToolTipText(OpeningSource.SPELLINGS);
        row = Layouts.row(
                null,
                field,
                Controls.button(
                        "File…", () -> dialogs.fileToOpen().map(Path::toString).ifPresent(field::setSelectedItem)));
    }

    /** Asks where new games shall start, as {@link OpeningSource#parse} reads it. Nothing if the user cancels. */
    public static Optional<String> ask(Dialogs dialogs) {
        OpeningChoice choice = new OpeningChoice("Random", dialogs);
        JComponent form = Layouts.titled(
                "Eight even random moves, a named opening, typed moves, or a file such as XOT", choice.row);
        return dialogs.ask("New Game from an Opening", form, "Start") ? Optional.of(choice.text()) : Optional.empty();
    }

    JComponent component() {
        return row;
    }

    String text() {
        return String.valueOf(field.getEditor().getItem()).strip();
    }
}
