package sumi.gui.database;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.PlayedMoves;
import sumi.database.ResultCounts;
import sumi.database.ScoredMove;
import sumi.database.StoredGame;
import sumi.game.GameCursor;
import sumi.gui.database.RowTable.ColumnSpec;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Theme;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Numbers;
import sumi.search.Line;

/**
 * The moves that were played from the position on the board, and the games. It is used on the window's thread, and
 * touches the database only once it has been given a position.
 */
public final class DatabasePanel {
    static final int GAP = 6;

    private static final int MOST_GAMES = 200;

    private static final List<ColumnSpec<ScoredMove>> MOVE_COLUMNS = List.of(
            new ColumnSpec<>("Move", 50, false, row -> row.move().toString()),
            new ColumnSpec<>(
                    "Games", 70, true, row -> Numbers.grouped(row.results().games())),
            new ColumnSpec<>("Points", 60, true, row -> row.results().points()),
            new ColumnSpec<>("Engine", 60, true, row -> ScoredMove.scoreText(row.engine())),
            new ColumnSpec<>("Book", 60, true, row -> ScoredMove.scoreText(row.book())));

    private static final List<ColumnSpec<StoredGame>> GAME_COLUMNS = List.of(
            new ColumnSpec<>("Year", 44, false, StoredGame::year),
            new ColumnSpec<>("Black", 125, false, row -> row.game().info().black()),
            new ColumnSpec<>("White", 125, false, row -> row.game().info().white()),
            new ColumnSpec<>("Result", 54, true, StoredGame::result));

    private final Executor worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("database").factory());
    private final AtomicInteger latestQuestion = new AtomicInteger();
    private final JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(GAP)));
    private final JLabel status = new JLabel(" ");
    private final JButton addButton = Controls.button("Add Games…", this::addOrStop);
    private final FilterFields fields = new FilterFields(this::ask);
    private final RowTable<ScoredMove> moves;
    private final RowTable<StoredGame> games;

    private Path path;
    private @Nullable Position position;
    private @Nullable PlayedMoves played;
    private Collection<Line> engineScores = List.of();
    private Collection<Line> bookScores = List.of();
    private @Nullable WindowImport running;

    private record Findings(@Nullable PlayedMoves moves, List<StoredGame> games, String status) {}

    /** A click on a move plays it, and a double click on a game opens it at the position that is shown. */
    public DatabasePanel(Path database, Consumer<Move> play, Consumer<GameCursor> open) {
        path = database;
        moves = new RowTable<>(MOVE_COLUMNS, 1, row -> play.accept(row.move()), DatabasePanel::moveTip);
        games = new RowTable<>(
                GAME_COLUMNS,
                2,
                row -> open.accept(row.openedAt(Objects.requireNonNull(position))),
                row -> "Game " + row.number() + ": " + row.game().info().event() + " "
                        + row.game().info().date());
        status.putClientProperty("html.disable", true);
        status.setForeground(Theme.QUIET);
        JPanel tables = new JPanel(new GridLayout(2, 1, 0, UIScale.scale(GAP)));
        tables.add(moves.component());
        tables.add(games.component());
        JPanel buttons = new JPanel(new GridLayout(1, 2, UIScale.scale(GAP), 0));
        buttons.add(addButton);
        buttons.add(Controls.button("Other Database…", this::chooseDatabase));
        JPanel footer = new JPanel(new BorderLayout(0, UIScale.scale(GAP)));
        footer.add(status, BorderLayout.NORTH);
        footer.add(buttons);
        panel.setBorder(new FlatEmptyBorder(GAP, 0, 0, 0));
        panel.add(fields.component(), BorderLayout.NORTH);
        panel.add(tables);
        panel.add(footer, BorderLayout.SOUTH);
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

    /** One part that takes the spare width, and one to its right. */
    static JComponent row(JComponent wide, JComponent right) {
        JPanel row = new JPanel(new BorderLayout(UIScale.scale(GAP), 0));
        row.add(wide);
        row.add(right, BorderLayout.EAST);
        return row;
    }

    /** Only the latest question is answered, so holding an arrow key down queues no work. */
    private void ask() {
        int question = latestQuestion.incrementAndGet();
        Position asked = position;
        Path database = path;
        if (asked == null) {
            return;
        }
        try {
            GameFilter filter = fields.filter();
            worker.execute(() -> {
                if (question == latestQuestion.get()) {
                    Findings answer = lookUp(database, asked, filter);
                    EventQueue.invokeLater(() -> accept(question, answer));
                }
            });
        } catch (BadInputException fault) {
            accept(question, new Findings(null, List.of(), Faults.describe(fault)));
        }
    }

    private static Findings lookUp(Path database, Position asked, GameFilter filter) {
        if (!Files.exists(database)) {
            return new Findings(null, List.of(), "No games yet. Add files, folders or zips of them.");
        }
        try (GameDatabase opened = GameDatabase.open(database)) {
            List<Integer> found = opened.find(asked, filter);
            return new Findings(
                    opened.moves(asked, filter),
                    found.stream().limit(MOST_GAMES).map(opened::game).toList(),
                    Numbers.counted(found.size(), "game")
                            + (found.size() > MOST_GAMES ? "; the latest " + MOST_GAMES + " are listed" : ""));
        } catch (RuntimeException | LinkageError fault) {
            return new Findings(null, List.of(), Faults.describe(fault));
        }
    }

    private void accept(int question, Findings answer) {
        if (question == latestQuestion.get()) {
            played = answer.moves();
            showMoves();
            games.show(answer.games());
            moves.scrollToTop();
            games.scrollToTop();
            showStatus(answer.status());
        }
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
        // A tip that starts with a space is never taken for HTML.
        status.setToolTipText(" " + text);
    }

    private void chooseDatabase() {
        Controls.askFile(panel, path.toFile()).ifPresent(chosen -> {
            path = chosen;
            ask();
        });
    }

    private void addOrStop() {
        if (running != null) {
            running.stop();
            return;
        }
        JFileChooser chooser = new JFileChooser();
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setMultiSelectionEnabled(true);
        if (chooser.showDialog(panel, "Add Games") == JFileChooser.APPROVE_OPTION) {
            add(Stream.of(chooser.getSelectedFiles()).map(File::getAbsolutePath).toList());
        }
    }

    private void add(List<String> sources) {
        WindowImport work = new WindowImport(text -> EventQueue.invokeLater(() -> showStatus(text)));
        Path database = path;
        running = work;
        addButton.setText("Stop Adding");
        Thread.ofPlatform().daemon().name("import").start(() -> {
            List<String> lines = work.run(database, sources);
            EventQueue.invokeLater(() -> finishAdding(lines));
        });
    }

    private void finishAdding(List<String> lines) {
        running = null;
        addButton.setText("Add Games…");
        ask();
        JTextArea text = new JTextArea(String.join("\n", lines), Math.min(lines.size() + 1, 14), 60);
        text.setEditable(false);
        JOptionPane.showMessageDialog(panel, new JScrollPane(text), "Add Games", JOptionPane.PLAIN_MESSAGE);
    }

    private static String moveTip(ScoredMove row) {
        ResultCounts results = row.results();
        return "The mover won " + Numbers.grouped(results.wins()) + ", drew " + Numbers.grouped(results.draws())
                + " and lost " + Numbers.grouped(results.losses());
    }
}
