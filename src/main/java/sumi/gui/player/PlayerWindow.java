package sumi.gui.player;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.analysis.player.PlayerGames;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.PlayerReport;
import sumi.database.PlayerStudy;
import sumi.game.format.files.GameFiles;
import sumi.gui.control.GameController;
import sumi.gui.database.CurrentDatabase;
import sumi.gui.dialog.Dialogs;
import sumi.gui.engine.SpareEngine;
import sumi.gui.files.FileActions;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.WindowReporter;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Numbers;
import sumi.render.Reporter;
import sumi.search.Limits;

/** The two reports on a player, in a window and with an engine of their own. */
public final class PlayerWindow {
    private static final List<Integer> GAME_COUNTS = List.of(5, 10, 20, 50, 100, 200);

    /** A tournament or two. */
    private static final int FIRST_COUNT = 20;

    /** The discs that a habit must lose to be listed. */
    private static final double LEAST_LOSS = 2;

    private enum Report {
        OWN_PLAY("Own play, from the database"),
        OWN_PLAY_IN_FILES("Own play, from files…"),
        OPENINGS("Openings, from the database");

        private final String label;

        Report(String label) {
            this.label = label;
        }
    }

    private final Settings settings;
    private final FileActions files;
    private final Dialogs dialogs;
    private final CurrentDatabase database;
    private final SpareEngine engine;
    private final JTextField name = Controls.field("Player", 18);
    private final Choice<Report> report = new Choice<>("Report", List.of(Report.values()), own -> own.label);
    private final Choice<Integer> count = new Choice<>("Games", GAME_COUNTS, games -> "Latest " + games + " games");
    private final JButton start = Controls.button("Make Report", this::startOrStop);
    private final SheetView view = new SheetView("Report");
    private boolean running;

    private PlayerWindow(
            GameController controller, FileActions files, Dialogs dialogs, CurrentDatabase database, Executor window) {
        this.files = files;
        this.dialogs = dialogs;
        this.database = database;
        settings = controller.settings();
        engine = new SpareEngine(
                controller.session().engineOptions(),
                window,
                fault -> finish(sheet -> sheet.paragraph(fault, Ink.BLUNDER)));
    }

    public static void open(
            GameController controller, FileActions files, Dialogs dialogs, CurrentDatabase database, Executor window) {
        new PlayerWindow(controller, files, dialogs, database, window).show();
    }

    private void show() {
        name.setText(settings.get(Setting.PLAYER));
        name.addActionListener(_ -> start());
        count.follow(FIRST_COUNT);
        report.onChoice(chosen -> count.setEnabled(chosen != Report.OPENINGS));
        say("Own play reviews a player's latest games, and sums up where the discs go.\n"
                + "Openings shows what a player usually plays, and where that leaves the best line.");
        JComponent content = Layouts.column(
                Layouts.row(null, name, Layouts.line(Layouts.GAP, report, count, start)),
                Layouts.sized(Layouts.card(Layouts.scrolled(view)), 860, 540),
                null);
        dialogs.open("Reports on a Player", content, engine::close);
    }

    private void startOrStop() {
        if (running) {
            engine.stop();
            finish(sheet -> sheet.paragraph("Stopped.", Ink.QUIET));
        } else {
            start();
        }
    }

    private void start() {
        String player = name.getText().strip();
        if (player.isEmpty()) {
            say("Type enough of a name to tell the player.");
            return;
        }
        settings.set(Setting.PLAYER, player);
        GameFilter filter = new GameFilter(player, null, "", null, null);
        Path path = database.path();
        int latest = count.value();
        switch (report.value()) {
            case OWN_PLAY -> ownPlay(_ -> inDatabase(path, games -> games.latestOf(filter, latest)));
            case OWN_PLAY_IN_FILES -> {
                List<String> sources =
                        dialogs.sourcesOfGames().stream().map(Path::toString).toList();
                if (!sources.isEmpty()) {
                    ownPlay(faults -> inFiles(sources, player, faults).latest(latest));
                }
            }
            case OPENINGS -> openings(path, filter);
        }
    }

    /** {@code source} tells of the games that it leaves out. */
    private void ownPlay(Function<Consumer<String>, PlayerGames> source) {
        ReviewSettings depth = ReviewSettings.atLevel(settings.get(Setting.REVIEW_LEVEL));
        run((spare, stop, window) -> {
            List<String> faults = new ArrayList<>();
            PlayerGames games = source.apply(faults::add);
            IntConsumer progress = done -> window.execute(
                    () -> say("Reviewing the games of " + games.player().text() + ": " + done + " of "
                            + games.games().size() + "…"));
            progress.accept(0);
            OwnPlaySheet found =
                    new OwnPlaySheet(games.summarize(new Reviewer(spare, depth), stop, progress), files::open);
            window.execute(() -> finish(sheet -> {
                found.write(sheet);
                if (!faults.isEmpty()) {
                    sheet.heading(Numbers.counted(faults.size(), "fault") + " in the files; the first:");
                    sheet.paragraph(faults.getFirst(), Ink.MISTAKE);
                }
            }));
        });
    }

    private void openings(Path path, GameFilter filter) {
        run((spare, stop, window) -> {
            PlayerStudy study = new PlayerStudy(
                    spare, Limits.ofLevel(PlayerStudy.DEFAULT_LEVEL), LEAST_LOSS, OpeningsSheet.MOST_ROWS);
            Reporter progress = new WindowReporter(text -> window.execute(() -> say(text)));
            PlayerReport found = inDatabase(path, games -> study.report(games, filter, stop, progress));
            window.execute(() -> finish(new OpeningsSheet(found, files::open)::write));
        });
    }

    private void run(SpareEngine.EngineJob job) {
        running = true;
        start.setText("Stop");
        say("Finding the games…");
        engine.start(job);
    }

    private void finish(Consumer<Sheet> content) {
        running = false;
        start.setText("Make Report");
        view.display(content);
    }

    private void say(String text) {
        view.display(sheet -> sheet.paragraph(text, Ink.QUIET));
    }

    private static <T> T inDatabase(Path path, Function<GameDatabase, T> query) {
        if (!Files.exists(path)) {
            throw new BadInputException("The database has no games yet. Add some in the Database tab.");
        }
        try (GameDatabase games = GameDatabase.open(path)) {
            return query.apply(games);
        }
    }

    private static PlayerGames inFiles(List<String> sources, String player, Consumer<String> faults) {
        try (GameFiles records = new GameFiles(sources, InputStream::nullInputStream, faults)) {
            return PlayerGames.among(records, player, fault -> faults.accept(Faults.describe(fault)));
        }
    }
}
