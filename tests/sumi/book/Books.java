package sumi.book;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.build.BookBuilder;
import sumi.book.build.GameCounts;
import sumi.book.build.Growth;
import sumi.book.build.GrowthPlan;
import sumi.book.build.SearchCrew;
import sumi.book.entry.BookEntry;
import sumi.book.format.BookFiles;
import sumi.book.table.BookTable;
import sumi.book.table.Overlay;
import sumi.book.table.Scratch;
import sumi.eval.Weights;
import sumi.game.format.GameReader;
import sumi.search.Searcher;
import sumi.search.TranspositionTable;

/** Small, shallow books for the tests. */
public final class Books {
    public static final int LEVEL = 2;

    private Books() {}

    public static Book grown(int size) {
        return grown(Book.empty(), new GrowthPlan(size, Long.SIZE), LEVEL);
    }

    public static Book grown(Book start, GrowthPlan plan, int level) {
        Overlay book = draftOf(start);
        Growth growth = new Growth(book, crew(), level, plan);
        while (growth.addRound(BookTable.empty())) {
            // Each round adds to the overlay.
        }
        return new Book(book);
    }

    public static Book withGames(Book book, String... transcripts) {
        return withGames(book, Stream.of(transcripts).map(Books::game).toList(), LEVEL);
    }

    public static Book withGames(Book start, List<List<Position>> games, int level) {
        Overlay book = draftOf(start);
        GameCounts counts = new GameCounts();
        games.forEach(counts::add);
        new BookBuilder(book, crew(), level).add(counts);
        return new Book(book);
    }

    /** A grown core, one whole game and some openings. */
    public static Book random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<List<Position>> games = new ArrayList<>(List.of(randomGame(random, Integer.MAX_VALUE)));
        for (int count = 0; count < 6; count++) {
            games.add(randomGame(random, 6));
        }
        return withGames(grown(random.nextInt(5, 30)), games, LEVEL);
    }

    public static List<Position> randomGame(SplittableRandom random, int plies) {
        List<Position> game = new ArrayList<>(List.of(Position.START));
        while (game.size() <= plies && !game.getLast().isOver()) {
            List<Move> moves = game.getLast().legalMoves();
            game.add(game.getLast().play(moves.get(random.nextInt(moves.size()))));
        }
        return game;
    }

    public static List<Position> game(String transcript) {
        return GameReader.parse(transcript).positions();
    }

    public static Book of(List<BookEntry> entries) {
        return new Book(new Overlay(Scratch.MEMORY.table(Scratch.MEMORY.sorted(entries.iterator()))));
    }

    public static BookTable table(Book book) {
        return book.entries().flattened(Scratch.MEMORY);
    }

    public static List<BookEntry> entries(Book book) {
        return table(book).stream().toList();
    }

    public static Overlay draftOf(Book book) {
        return new Overlay(table(book));
    }

    public static Path write(Book book, Path file) {
        BookFiles.write(file, book.entries().iterator());
        return file;
    }

    public static SearchCrew crew() {
        return new SearchCrew(List.of(searcher()));
    }

    /** It has no thread of its own, and so needs no closing. */
    public static Searcher searcher() {
        return new Searcher(Weights.bundled(), TranspositionTable.ofMegabytes(1), 1);
    }
}
