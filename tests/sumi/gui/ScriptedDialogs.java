package sumi.gui;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JComponent;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.dialog.Dialogs;
import sumi.gui.dialog.ListedGames;

/** A user whose answers are set beforehand. It cancels a file chooser when it has no path left, and picks a list's last game. */
public final class ScriptedDialogs implements Dialogs {
    public final Queue<Path> paths = new ArrayDeque<>();
    public final Queue<UnsavedGame> answers = new ArrayDeque<>();
    public final List<String> notices = new ArrayList<>();
    public boolean acceptsLosses;

    /** Each fills in one form, which is then accepted. */
    final Queue<Consumer<JComponent>> forms = new ArrayDeque<>();

    /** The other windows that are open, each with what closes it. */
    final Map<JComponent, Runnable> windows = new LinkedHashMap<>();

    @Override
    public Optional<Path> fileToOpen() {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public List<Path> sourcesOfGames() {
        return fileToOpen().stream().toList();
    }

    @Override
    public Optional<Path> fileToSave(GameFormat suggested) {
        return fileToOpen();
    }

    @Override
    public Optional<Path> pictureToSave() {
        return fileToOpen();
    }

    @Override
    public void tell(String notice) {
        notices.add(notice);
    }

    @Override
    public boolean acceptsLoss(String loss) {
        notices.add(loss);
        return acceptsLosses;
    }

    @Override
    public Optional<FileRecord<ParsedGame>> chooseGame(ListedGames games) {
        return Optional.of(games.list().items().getLast());
    }

    @Override
    public UnsavedGame askAboutUnsavedGame() {
        return answers.remove();
    }

    @Override
    public boolean ask(String title, JComponent form, String button) {
        forms.remove().accept(form);
        return true;
    }

    @Override
    public void raiseMainWindow() {}

    @Override
    public Runnable open(String title, JComponent content, BooleanSupplier mayClose, Runnable onClosed) {
        content.setSize(content.getPreferredSize());
        Runnable close = () -> {
            windows.remove(content);
            onClosed.run();
        };
        windows.put(content, close);
        return close;
    }
}
