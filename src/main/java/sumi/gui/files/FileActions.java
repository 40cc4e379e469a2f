package sumi.gui.files;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.WrittenGame;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.save.GameSaver;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs;
import sumi.gui.dialog.Dialogs.UnsavedGame;
import sumi.gui.dialog.ListedGames;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.picture.BoardPicture;
import sumi.practice.OpeningSource;

/** Brings games into the window and out of it, and asks before an unsaved one is replaced. No method waits for a file. */
public final class FileActions {
    private final GameController controller;
    private final Dialogs dialogs;
    private final FileWork work;
    private Consumer<WrittenGame> repair = _ -> {};
    private Document document;

    /** One game's ties to its files. */
    private static final class Document {
        /** Only the files' thread uses it. */
        final GameSaver saver = new GameSaver();

        final Set<GameFormat> noticesGiven = EnumSet.noneOf(GameFormat.class);
        List<Object> saved;

        /** Where Save writes: the file that the game came from, or was last saved to. */
        @Nullable
        Path file;

        Document(GameTree game) {
            saved = contents(game);
        }
    }

    public FileActions(GameController controller, Dialogs dialogs, Executor window) {
        this.controller = controller;
        this.dialogs = dialogs;
        work = new FileWork(window);
        document = new Document(tree());
    }

    /** Sets what is done with a game that has an illegal move. */
    public void onBrokenGame(Consumer<WrittenGame> offerRepair) {
        repair = offerRepair;
    }

    public boolean isUnsaved() {
        return !contents(tree()).equals(document.saved);
    }

    /** Whether a file is still being read or written. */
    boolean isBusy() {
        return work.isBusy();
    }

    public Optional<Path> file() {
        return Optional.ofNullable(document.file);
    }

    public void newGame() {
        work.run(
                controller.session()::nextOpening,
                opening -> replace(GameTree.of(opening), () -> controller.newGame(opening)));
    }

    /** From now on, new games start from this opening, which may be a file of them. */
    public void newGamesFrom(String opening) {
        work.run(() -> OpeningSource.parse(opening), source -> {
            controller.session().setOpenings(source::draw);
            newGame();
        });
    }

    /** Opens a game that is kept elsewhere, or is no loss, at this place in it. */
    public void open(GameCursor place) {
        replace(place.tree(), () -> {
            controller.open(place.tree());
            controller.goTo(place);
            dialogs.raiseMainWindow();
        });
    }

    /** Opens a game that the user has entered, which is unsaved. {@code then} runs if it was opened. */
    public void enter(GameTree game, Runnable then) {
        replace(GameTree.of(Game.NEW), () -> {
            controller.open(game);
            then.run();
        });
    }

    /** Follows a move from the database or the book. That alone makes no game worth asking about. */
    public void explore(Move move) {
        GameCursor after = controller.cursor().play(move);
        if (document.file == null && !isUnsaved()) {
            document.saved = contents(after.tree());
        }
        controller.goTo(after);
    }

    public void open() {
        dialogs.fileToOpen().ifPresent(this::open);
    }

    public void open(Path path) {
        read(() -> Input.open(path), Optional.of(path));
    }

    /** Opens text that has no file. */
    public void open(Supplier<Input> source) {
        read(source, Optional.empty());
    }

    public void open(ListedGames games, Optional<Path> path) {
        Optional<FileRecord<ParsedGame>> chosen = games.list().items().size() == 1
                ? Optional.of(games.list().items().getFirst())
                : dialogs.chooseGame(games);
        chosen.ifPresent(item -> {
            switch (item) {
                case FileRecord.Bad<ParsedGame> bad -> refuse(bad.fault());
                case FileRecord.Good<ParsedGame> good -> open(good.value().tree(), good.number(), path);
            }
        });
    }

    public void save() {
        save(file().or(this::askWhereToSave), () -> {});
    }

    public void saveAs() {
        save(askWhereToSave(), () -> {});
    }

    /** Draws the position that is shown, or the whole line's scoresheet. */
    public void savePicture(BoardPicture.DiscNumbers numbering) {
        GameCursor cursor = controller.cursor();
        Game game = numbering == BoardPicture.DiscNumbers.SCORESHEET ? cursor.line() : cursor.game();
        dialogs.pictureToSave()
                .ifPresent(path -> work.run(
                        () -> {
                            new BoardPicture(game, numbering).save(path, this::confirm);
                            return path;
                        },
                        this::tellSaved));
    }

    /** What a file in this format would hold. */
    public String text(GameFormat format) {
        return format.write(GameSaver.contentOf(controller.cursor(), format));
    }

    /** Offers to save the game if it needs that, and then says whether it may go. A save that fails keeps it. */
    public void askToDiscard(Consumer<Boolean> answer) {
        UnsavedGame choice = isUnsaved() ? dialogs.askAboutUnsavedGame() : UnsavedGame.DISCARD;
        if (choice == UnsavedGame.SAVE) {
            save(file().or(this::askWhereToSave), () -> answer.accept(!isUnsaved()));
        } else {
            answer.accept(choice == UnsavedGame.DISCARD);
        }
    }

    private void replace(GameTree saved, Runnable show) {
        askToDiscard(mayGo -> {
            if (mayGo) {
                document = new Document(saved);
                show.run();
            }
        });
    }

    private void read(Supplier<Input> source, Optional<Path> path) {
        work.run(
                () -> ListedGames.read(source.get().warning(text -> work.onWindow(() -> dialogs.tell(text)))),
                games -> open(games, path),
                this::refuse);
    }

    /** Offers to repair a game with an illegal move, and shows any other fault. */
    public void refuse(RuntimeException fault) {
        Optional<WrittenGame> sheet =
                fault instanceof BadInputException bad ? BrokenGame.behind(bad) : Optional.empty();
        sheet.ifPresentOrElse(repair, () -> FileWork.report(fault));
    }

    private void open(GameTree game, long number, Optional<Path> source) {
        replace(game, () -> {
            source.ifPresent(path -> {
                GameSaver saver = document.saver;
                work.run(
                        () -> {
                            saver.remember(path, number, game);
                            return path;
                        },
                        controller.settings()::addRecentFile);
                document.file = GameFormat.ofFile(path)
                        .filter(format -> format != GameFormat.OBF)
                        .map(_ -> path)
                        .orElse(null);
            });
            controller.open(game);
        });
    }

    /** Saves all that the move list shows, so also moves that were taken back. {@code then} runs whatever happens. */
    private void save(Optional<Path> target, Runnable then) {
        Document own = document;
        GameCursor place = controller.cursor();
        target.ifPresentOrElse(
                path -> work.run(
                        () -> own.saver.save(place, path, Optional.empty(), this::confirm),
                        format -> {
                            saved(own, place.tree(), path, format);
                            then.run();
                        },
                        fault -> {
                            then.run();
                            FileWork.report(fault);
                        }),
                then);
    }

    /** Ends a write if the user would rather keep what it would replace. */
    private void confirm(String loss) {
        if (!work.ask(() -> dialogs.acceptsLoss(loss))) {
            throw new CancellationException();
        }
    }

    private void saved(Document own, GameTree game, Path path, GameFormat format) {
        if (format != GameFormat.OBF) {
            own.saved = contents(game);
            own.file = path;
            controller.settings().addRecentFile(path);
        }
        tellSaved(path);
        boolean dropsReview = isReviewed(game) && !format.keepsAnnotations();
        if (format != GameFormat.OBF && (dropsReview || !format.holds(game)) && own.noticesGiven.add(format)) {
            dialogs.tell(
                    format.holds(game) ? "The review was left out. SGF and PGN keep it." : format.annotationsNotice());
        }
    }

    private void tellSaved(Path path) {
        controller.tell("Saved " + path.getFileName() + ".");
    }

    private Optional<Path> askWhereToSave() {
        return dialogs.fileToSave(tree().isAnnotated() || isReviewed(tree()) ? GameFormat.SGF : GameFormat.GGF);
    }

    private GameTree tree() {
        return controller.cursor().tree();
    }

    private static boolean isReviewed(GameTree game) {
        return !game.withoutReviews().equals(game);
    }

    /** What the user would miss. The clocks are left out, since a new game gets them unasked. */
    private static List<Object> contents(GameTree game) {
        GameInfo info = game.recorded().info();
        return List.of(
                game.root(), info.black(), info.white(), info.event(), info.date(), Optional.ofNullable(info.result()));
    }
}
