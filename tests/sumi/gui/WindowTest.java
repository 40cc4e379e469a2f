package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.gui.WindowDriver.get;
import static sumi.gui.WindowDriver.run;

import java.awt.Point;
import java.awt.desktop.QuitResponse;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.book.Book;
import sumi.database.Libraries;
import sumi.engine.BookOptions;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.Games;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.gui.analysis.GraphView;
import sumi.gui.board.BoardOverlay;
import sumi.gui.board.Preview;
import sumi.gui.dialog.Dialogs.UnsavedGame;
import sumi.gui.engine.MoveScore;
import sumi.gui.game.ClockFace;
import sumi.gui.parts.Ink;
import sumi.gui.parts.SheetView;
import sumi.practice.drill.DrillHistory;

/** What a player does in the window, from its menus, fields and lists. */
@Timeout(120)
final class WindowTest {
    /** A perfect draw. */
    private static final String DRAW =
            "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8"
                    + "b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

    /** Random play, so with mistakes, and near enough to the end for exact scores. */
    private static final Game ENDING = Games.playedOut(Positions.playedOut(5, 12), 1, 60);

    @TempDir
    Path folder;

    private WindowDriver window;

    @BeforeEach
    void open() {
        window = new WindowDriver(folder, new BookOptions(true, Book::bundled, null, 0));
        window.menu("Play Both Sides");
    }

    @AfterEach
    void close() {
        window.picture();
        window.close();
    }

    @Test
    void theMoveListShowsVariationsAndCommentsInPlace() {
        window.type("f5 d6 c3 d3");
        window.click("Moves", "f5");
        window.type("f6 e6 f4");
        window.click("Moves", "e6");
        window.clickSquare(Move.parse("d6"));
        window.fill("Comment", "<html>Rare, ");
        assertThat(window.text("Moves")).isEqualTo("1 f5 2 d6 2. f6 e6 f4 4. d6 <html>Rare, 3 c3 4 d3");
        assertThat(get(() -> window.named(JTextArea.class, "Comment").getText()))
                .isEqualTo("<html>Rare, ");

        window.menu("Promote to Main Line");
        assertThat(window.text("Moves")).startsWith("1 f5 2 f6 2. d6 c3 d3 3 e6 4 d6");
        window.click("Moves", "c3");
        assertThat(window.cursor().game().transcript()).isEqualTo("f5d6c3");
        assertThat(get(() -> window.named(JTextArea.class, "Comment").getText()))
                .isEmpty();
        window.user.forms.add(_ -> {});
        window.menu("Delete from This Move…");
        assertThat(window.text("Moves")).doesNotContain("c3");
    }

    @Test
    void aLargeTreeUnfoldsOnlyTheLineThatIsFollowed() {
        GameTree tree = GameTree.of(GameReader.parse(DRAW));
        for (int seed = 0; seed < 8; seed++) {
            Game rest = Games.playedOut(GameReader.parse("f5f6").position(), seed, 60);
            tree = tree.with(GameCursor.atEndOf(GameReader.parse("f5f6"))
                    .play(rest.moves())
                    .line());
        }
        GameCursor start = GameCursor.atEndOf(tree).goTo(0);
        run(() -> window.files.open(start));
        assertThat(window.text("Moves")).startsWith("1 f5 2 d6 or f6… 3 c3");
        window.click("Moves", "f6…");
        assertThat(window.text("Moves")).startsWith("1 f5 2 d6 2. f6 ");
    }

    @Test
    void aBadTypedMoveIsRefusedAndALongLineIsKept() {
        window.type("f5 a1");
        assertThat(window.status()).contains("illegal move a1");
        assertThat(window.cursor().ply()).isZero();

        window.type(DRAW.replace("e3", "h1"));
        assertThat(window.cursor().ply()).isEqualTo(22);
        assertThat(window.status()).contains("Move 23", "37 after it");
        window.type("e3");
        assertThat(window.cursor().line().transcript()).isEqualTo(DRAW);
    }

    @Test
    void anotherTypedGameReplacesThisOneOnlyAfterAsking() throws InterruptedException {
        window.type("d3 c5");
        window.user.answers.add(UnsavedGame.KEEP);
        window.type(DRAW);
        window.await(window.user.answers::isEmpty);
        assertThat(window.cursor().line().transcript()).isEqualTo("d3c5");
    }

    @Test
    void aMoveIsChangedInMidGameAndThoseAfterItStay() {
        window.type("f5 d6 c3 d3 c4");
        window.click("Moves", "c3");
        window.menu("Change This Move");
        assertThat(window.cursor().ply()).isEqualTo(2);
        window.menu("Stop");
        assertThat(window.cursor().ply()).isEqualTo(3);
        window.menu("End");
        window.menu("Back");
        window.menu("Change This Move");
        window.clickSquare(Move.parse("f4"));
        assertThat(window.cursor().tree().mainLine().transcript()).startsWith("f5d6c3f4");
        assertThat(window.text("Moves")).contains("c4").doesNotContain("d3");
    }

    @Test
    void aSpoiledScoresheetIsRepairedAndOpensWithItsPlayers() throws InterruptedException {
        window.menu("Enter a Scoresheet…");
        window.fill("Black", "Ann");
        window.fill("Date", "6 May 2024");
        window.fill("Result", "32-32");
        window.fill("Moves", DRAW.replace("e3", "e2"));
        assertThat(window.text("Repairs")).contains("goes wrong");
        window.press("Find Repairs");
        window.awaitText("Repairs", "move 23 was e3, not e2");
        window.picture();
        window.press("Open the Game");

        assertThat(window.user.windows).isEmpty();
        assertThat(window.cursor().line().transcript()).isEqualTo(DRAW);
        assertThat(window.text("Black")).isEqualTo("Ann Black");
        assertThat(window.text("Event")).contains("2024-05-06");
        assertThat(get(window.files::isUnsaved)).isTrue();
    }

    @Test
    void aFileWithAnIllegalMoveOpensForRepair() throws Exception {
        window.user.paths.add(Files.writeString(folder.resolve("bad.txt"), DRAW.replace("g5", "")));
        window.menu("Open…");
        window.await(() -> !window.user.windows.isEmpty());
        window.awaitText("Repairs", "g5");
    }

    @Test
    void aBadDateIsAskedForAgainAndANameMakesTheGameUnsaved() {
        String name = "<html>Maximilian Alexander von Hohenberg";
        for (String date : List.of("soon", "2024")) {
            window.user.forms.add(form -> {
                List<JTextField> fields =
                        WindowDriver.parts(form, JTextField.class).toList();
                fields.get(1).setText(name);
                fields.get(3).setText(date);
            });
        }
        window.menu("Players and Event…");
        assertThat(window.user.forms).isEmpty();
        assertThat(window.text("White")).isEqualTo(name);
        assertThat(window.cursor().line().info().date()).isEqualTo("2024");
        assertThat(get(window.files::isUnsaved)).isTrue();
    }

    @Test
    void theAnalysisDeepensUntilItIsStoppedAndIsFoundAgain() throws InterruptedException {
        window.type(DRAW.substring(0, 40));
        window.menu("Analyse");
        window.await(() -> depth() >= 7);
        window.menu("Stop");
        int reached = get(this::depth);
        assertThat(window.text("Score")).contains("Scores for Black", "stopped");
        assertThat(window.scene().scores())
                .map(MoveScore::move)
                .containsExactlyInAnyOrderElementsOf(window.cursor().position().legalMoves());

        window.choose("How deep the analysis goes", "Level 6");
        window.menu("Back");
        window.await(() -> !window.controller.isScoring());
        assertThat(get(this::depth)).isEqualTo(6);
        assertThat(window.scene().played()).isEqualTo(Move.parse("a6").bit());
        window.menu("Forward");
        window.await(() -> !window.controller.isScoring());
        assertThat(get(this::depth)).isEqualTo(reached);
    }

    @Test
    void anExactLineIsShownToItsEndAndPointingPreviewsIt() throws InterruptedException {
        window.type(DRAW.substring(0, 88));
        window.menu("Analyse");
        window.awaitText("Score", "Solved");
        MoveScore best = window.scene().scores().getFirst();
        List<Move> line = best.line().pv();
        assertThat(Game.of(window.cursor().position(), line).position().isOver())
                .isTrue();
        assertThat(window.text("Lines"))
                .startsWith(best.move() + " " + best.text() + " exact " + Move.spaced(line.subList(1, line.size())));

        Position position = window.cursor().position();
        window.pointAt("Lines", best.move().toString());
        assertThat(get(() -> window.board().preview())).contains(new Preview(position, line, false));
        window.picture();
        window.pointAt("Lines", line.get(1).toString());
        assertThat(get(() -> window.board().preview())).contains(new Preview(position, line.subList(0, 2), true));
        window.picture();
        run(() -> WindowDriver.mouse(window.named(SheetView.class, "Lines"), MouseEvent.MOUSE_EXITED, new Point(), 0));
        assertThat(get(() -> window.board().preview())).isEmpty();
        window.click("Lines", line.get(1).toString());
        assertThat(window.cursor().path()).endsWith(line.get(0), line.get(1));
    }

    @Test
    void aReviewIsSavedWithTheGameAndOpensWithoutASearch() throws InterruptedException {
        run(() -> window.files.open(GameCursor.atEndOf(ENDING)));
        window.menu("Review");
        window.awaitText("Review", "Discs lost");
        window.await(window.files::isUnsaved);
        String moves = window.text("Moves");
        String review = window.text("Review");
        assertThat(moves).contains("?");

        Path file = folder.resolve("reviewed.sgf");
        window.user.paths.add(file);
        window.menu("Save");
        window.await(() -> !window.files.isUnsaved());
        window.menu("New Game");
        window.awaitText("Moves", "No moves yet");
        window.menu(file.getFileName() + "  —  " + folder);
        window.await(() -> window.files.file().isPresent());
        assertThat(window.text("Moves")).isEqualTo(moves);
        assertThat(window.text("Review")).isEqualTo(review);

        window.menu("Previous Mistake");
        assertThat(window.text("Verdict")).contains("loses", "(exact)", "Best line");
        assertThat(window.scene().best())
                .isNotZero()
                .isNotEqualTo(window.scene().played());
        run(() -> {
            GraphView graph = window.named(GraphView.class, "Graph");
            WindowDriver.mouse(graph, MouseEvent.MOUSE_PRESSED, new Point(graph.getWidth() - 8, 20), 1);
        });
        assertThat(window.cursor().ply()).isEqualTo(ENDING.moves().size());
    }

    @Test
    void theThemeTheOverlaysAndTheLevelAreRemembered() {
        window.type(DRAW.substring(0, 100));
        int dark = window.picture().getRGB(1, 1);
        List.of("Light or Dark", "Mobility", "Stable Discs", "Parity", "Higher Level")
                .forEach(window::menu);
        window.close();

        window = new WindowDriver(folder, BookOptions.NONE);
        assertThat(window.picture().getRGB(1, 1)).isGreaterThan(dark);
        assertThat(window.scene().overlays()).containsExactlyInAnyOrder(BoardOverlay.values());
        assertThat(window.text("Black")).isEqualTo("Black 4 moves · 0 stable");
        assertThat(get(window.controller::level)).isEqualTo(7);
    }

    @Test
    void aClockShowsOnlyInATimedGameAndTurnsRedNearItsEnd() {
        JLabel face = get(() -> ClockFace.of(window.controller, Color.BLACK));
        assertThat(get(face::isVisible)).isFalse();
        window.user.forms.add(form -> WindowDriver.parts(form, JTextField.class)
                .findFirst()
                .orElseThrow()
                .setText("1,0"));
        window.menu("Clocks…");
        assertThat(get(face::getText)).isEqualTo("1:00");
        assertThat(get(face::getForeground)).isEqualTo(Ink.ACCENT.color());
        window.now.addAndGet(Duration.ofMillis(45_500).toNanos());
        window.clickSquare(Move.parse("d3"));
        assertThat(get(face::getText)).isEqualTo("0:15");
        assertThat(get(face::getForeground)).isEqualTo(Ink.BLUNDER.color());
    }

    @Test
    void theBookTabPlaysAMoveAndOpensItsLines() throws InterruptedException {
        window.menu("Book Tab");
        window.awaitText("Book", "To learn");
        window.click("Book", "f5");
        window.awaitText("Book", "For White");
        assertThat(window.text("Book")).contains("d6", "f6", "f4");
        window.press("Open Lines");
        window.await(() -> window.controller.cursor().canGoForward());
        assertThat(window.cursor().game().transcript()).isEqualTo("f5");
    }

    @Test
    void theDatabaseTabFiltersGamesAndOpensOne() throws InterruptedException {
        Libraries.add(folder.resolve("games.db"), Libraries.club());
        window.menu("Database Tab");
        run(() -> window.files.explore(Move.parse("e6")));
        List<JTable> tables =
                get(() -> WindowDriver.parts(window.panel, JTable.class).toList());
        JTable moves = tables.getFirst();
        JTable games = tables.getLast();
        window.await(() -> games.getRowCount() == 4 && moves.getRowCount() >= 2 && !window.controller.isScoring());
        assertThat(get(() -> IntStream.range(0, 2)
                        .mapToObj(row -> IntStream.range(0, 5)
                                .mapToObj(column -> (String) moves.getValueAt(row, column))
                                .collect(Collectors.joining("|")))
                        .toList()))
                .zipSatisfy(
                        List.of("f4|3|50%|", "f6|1|0%|"),
                        (row, start) -> assertThat(row).startsWith(start).matches(".*\\d\\|.*\\d"));
        assertThat(get(() -> ((JComponent) games.prepareRenderer(games.getCellRenderer(3, 1), 3, 1))
                        .getClientProperty(javax.swing.plaf.basic.BasicHTML.propertyKey)))
                .as("a name that starts with <html> stays text")
                .isNull();

        window.fill("Player", "100%");
        window.await(() -> games.getRowCount() == 1);
        run(() -> WindowDriver.mouse(games, MouseEvent.MOUSE_CLICKED, new Point(1, 1), 2));
        assertThat(window.cursor().line().transcript()).isEqualTo("e6f6");
        assertThat(window.cursor().ply()).isEqualTo(1);
    }

    @Test
    void bothReportsOnAPlayerAreMadeFromGamesAddedInTheWindow() throws Exception {
        Game game = GameReader.parse("d3c3b3d2e1d6d7e3f4").withInfo(GameInfo.of("Ann", "Bob", "Club", "2024"));
        Path file = Files.writeString(folder.resolve("club.pgn"), GameFormat.PGN.write(game));
        window.menu("Database Tab");
        window.user.paths.add(file);
        window.press("Add Games…");
        window.await(() -> !window.user.notices.isEmpty());
        window.menu("Review Tab");
        window.choose("How deep a review looks", "Level 6");

        window.menu("Reports on a Player…");
        window.fill("Player", "bob");
        window.choose("Report", "Openings, from the database");
        window.press("Make Report");
        window.awaitText("Report", "As White: 1 game");
        window.picture();
        window.choose("Report", "Own play, from the database");
        window.press("Make Report");
        window.awaitText("Report", "Bob 1 game: 0 won, 0 drawn, 1 lost");
        window.choose("Report", "Own play, from files…");
        window.fill("Player", "ann");
        window.user.paths.add(file);
        window.press("Make Report");
        window.awaitText("Report", "Ann 1 game: 1 won");
    }

    @Test
    void anEndingIsPlayedOutAgainstPerfectDefence() throws InterruptedException {
        window.type(DRAW.substring(0, 104));
        window.menu("Play This Ending Out…");
        window.await(() -> window.board().scene().position().empties() == 8);
        window.clickSquare(Move.parse("h1"));
        window.await(() -> window.board().scene().position().empties() < 7);
        assertThat(window.text("Question")).contains("h1");
        assertThat(window.cursor().position().empties()).isEqualTo(8);
    }

    @Test
    void aGamesVariationsAreDrilledAsARepertoire() throws InterruptedException {
        window.type("f5 d6 c3");
        window.menu("Drill…");
        window.choose("What to drill", "This game's variations");
        window.choose("Your side", "as White");
        window.press("Start");
        window.awaitText("Question", "White to move");
        window.clickSquare(Move.parse("a1"));
        assertThat(window.text("Question")).contains("White to move");
        window.clickSquare(Move.parse("f4"));
        window.awaitText("Question", "Wrong");
        assertThat(DrillHistory.open(folder.resolve("drills.txt")).due())
                .anyMatch(exercise -> exercise.position().empties() == 59);
        window.press("Next");
        window.awaitText("Question", "Once more");
    }

    @Test
    void helpListsEveryShortcutAndNoneIsUsedTwice() {
        window.menu("Guide and Keys");
        assertThat(window.text("Keys")).contains("Parity P", "Review");
        assertThat(get(() -> Stream.of(window.panel.menus().getComponents())
                        .flatMap(menu -> Stream.of(((JMenu) menu).getMenuComponents()))
                        .flatMap(part ->
                                Stream.ofNullable(part instanceof JMenuItem item ? item.getAccelerator() : null))
                        .toList()))
                .hasSizeGreaterThan(40)
                .doesNotHaveDuplicates();
    }

    @Test
    void quittingFromTheApplicationMenuIsAnswered() {
        List<String> replies = new ArrayList<>();
        QuitResponse system = new QuitResponse() {
            @Override
            public void performQuit() {
                replies.add("quit");
            }

            @Override
            public void cancelQuit() {
                replies.add("stay");
            }
        };
        window.type("f5");
        for (UnsavedGame answer : List.of(UnsavedGame.KEEP, UnsavedGame.DISCARD)) {
            window.user.answers.add(answer);
            run(() -> MainWindow.quitHandler(window.files::askToDiscard).handleQuitRequestWith(null, system));
        }
        assertThat(replies).containsExactly("stay", "quit");
    }

    private int depth() {
        return window.controller
                .scores()
                .shallowest()
                .map(score -> score.line().depth())
                .orElse(0);
    }
}
