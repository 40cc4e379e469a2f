package sumi.gui.database;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.GameImport;
import sumi.database.PlayedMoves;
import sumi.database.ResultCounts;
import sumi.database.ScoredMove;
import sumi.database.StoredGame;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.gui.database.RowTable.ColumnSpec;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Controls;
import sumi.gui.parts.JobThread;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.WindowReporter;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Numbers;
import sumi.search.Line;
import sumi.search.StopSignal;

/**
 * The moves that were played from the position on the board, and the games. It is used on the window's thread, and
 * touches the database only once it has been given a position.
 */
public final class DatabasePanel {
    private static final int MOST_GAMES = 200;

    private static final List<ColumnSpec<ScoredMove>> MOVE_COLUMNS = List.of(
            new ColumnSpec<>("Move", 50, false, row -> row.move().toString()),
            new ColumnSpec<>(
                    "Games", 70, true, row -> Numbers.grouped(row.results().games())),
            new ColumnSpec<>("Points", 60, true, row -> row.results().points()),
            new ColumnSpec<>("Engine", 60, true, row -> score(row.engine())),
            new ColumnSpec<>("Book", 60, true, row -> score(row.book())));

    private static final List<ColumnSpec<StoredGame>> GAME_COLUMNS = List.of(
            new ColumnSpec<>("Year", 40, false, StoredGame::year),
            new ColumnSpec<>("Black", 140, false, row -> row.game().info().black()),
            new ColumnSpec<>("White", 140, false, row -> row.game().info().white()),
            new ColumnSpec<>("Result", 52, true, StoredGame::result));

    private final CurrentDatabase database;
    private final Dialogs dialogs;
    private final Executor window;
    private final JobThread queries;
    private final JobThread imports;
    private final JComponent panel;
    private final JLabel status = Controls.quiet(" ");
    private final JButton addButton = Controls.button("Add Games…", this::addOrStop);
    private final FilterFields fields = new FilterFields(this::ask);
    private final RowTable<ScoredMove> moves;
    private final RowTable<StoredGame> games;

    private @Nullable Position position;
    private @Nullable PlayedMoves played;
    private Collection<Line> engineScores = List.of();
    private Collection<Line> bookScores = List.of();
    private @Nullable StopSignal running;

    private record Findings(@Nullable PlayedMoves moves, List<StoredGame> games, String status) {
        static Findings none(String status) {
            return new Findings(null, List.of(), status);
        }
    }

    /** A click on a move plays it, and a double click on a game opens it at the position that is shown. */
    public DatabasePanel(
            CurrentDatabase database,
            Dialogs dialogs,
            Executor window,
            Consumer<Move> play,
            Consumer<GameCursor> open) {
        this.database = database;
        this.dialogs = dialogs;
        this.window = window;
        queries = new JobThread("database", window, fault -> accept(Findings.none(fault)));
        imports = new JobThread("import", window, this::finishAdding);
        moves = new RowTable<>(MOVE_COLUMNS, 1, row -> play.accept(row.move()), DatabasePanel::moveTip);
        games = new RowTable<>(
                GAME_COLUMNS,
                2,
                row -> open.accept(row.openedAt(Objects.requireNonNull(position))),
                DatabasePanel::gameTip);
        JComponent buttons = Layouts.line(4, addButton, Controls.button("Other…", this::chooseDatabase));
        panel = Layouts.column(
                fields.component(),
                Layouts.grid(1, moves.component(), games.component()),
                Layouts.row(null, status, buttons));
    }

    public JComponent component() {
        return panel;
    }

    /** Shows a position, with any scores of its moves. The database is asked only if the position is another. */
    public void show(Position shown, Collection<Line> engine, Collection<Line> book) {
        engineScores = engine;
        bookScores = book;
        if (shown.equals(position)) {
            showMoves();
        } else {
            position = shown;
            ask();
        }
    }

    private void ask() {
        Position asked = position;
        Path path = database.path();
        if (asked == null) {
            return;
        }
        try {
            GameFilter filter = fields.filter();
            queries.start((_, unlessStale) -> {
                Findings answer = lookUp(path, asked, filter);
                unlessStale.execute(() -> accept(answer));
            });
        } catch (BadInputException fault) {
            queries.stop();
            accept(Findings.none(Faults.describe(fault)));
        }
    }

    private static Findings lookUp(Path path, Position asked, GameFilter filter) {
        if (!Files.exists(path)) {
            return Findings.none("No games yet");
        }
        try (GameDatabase opened = GameDatabase.open(path)) {
            List<Integer> found = opened.find(asked, filter);
            return new Findings(
                    opened.moves(asked, filter),
                    found.stream().limit(MOST_GAMES).map(opened::game).toList(),
                    (found.size() > MOST_GAMES ? MOST_GAMES + " of " : "") + Numbers.counted(found.size(), "game"));
        }
    }

    private void accept(Findings answer) {
        played = answer.moves();
        showMoves();
        games.show(answer.games());
        moves.scrollToTop();
        games.scrollToTop();
        showStatus(answer.status());
    }

    private void showMoves() {
        if (played == null) {
            moves.show(List.of());
        } else if (played.position().equals(position)) {
            moves.show(ScoredMove.of(played, engineScores, bookScores));
        }
    }

    private void showStatus(String text) {
        status.setText(text);
        status.setToolTipText(Controls.asTip(text));
    }

    private void chooseDatabase() {
        dialogs.fileToOpen().ifPresent(chosen -> {
            database.choose(chosen);
            ask();
        });
    }

    private void addOrStop() {
        if (running != null) {
            running.stop();
            return;
        }
        List<String> sources = dialogs.sourcesOfGames().stream()
                .map(source -> source.toAbsolutePath().toString())
                .toList();
        if (!sources.isEmpty()) {
            add(sources);
        }
    }

    private void add(List<String> sources) {
        WindowReporter reporter = new WindowReporter(text -> window.execute(() -> showStatus(text)));
        Path path = database.path();
        StopSignal stop = new StopSignal();
        running = stop;
        addButton.setText("Stop Adding");
        imports.start((_, onWindow) -> {
            String outcome = GameImport.run(path, sources, InputStream::nullInputStream, reporter, stop::isStopped)
                    .describe();
            onWindow.execute(() -> finishAdding(outcome + "\n" + String.join("\n", reporter.messages())));
        });
    }

    private void finishAdding(String outcome) {
        running = null;
        addButton.setText("Add Games…");
        database.gamesWereAdded();
        ask();
        dialogs.tell(outcome);
    }

    private static String score(Optional<Line> line) {
        return line.map(known -> ScoreText.of(known.score(), known.exact())).orElse("");
    }

    private static String gameTip(StoredGame row) {
        GameInfo info = row.game().info();
        return "Game " + row.number() + ": " + info.black() + " – " + info.white() + ", " + info.event() + " "
                + info.date() + ". A double click opens it.";
    }

    private static String moveTip(ScoredMove row) {
        ResultCounts results = row.results();
        return "The mover won " + Numbers.grouped(results.wins()) + ", drew " + Numbers.grouped(results.draws())
                + " and lost " + Numbers.grouped(results.losses());
    }
}
