package sumi.book;

import java.util.List;
import sumi.board.Position;
import sumi.eval.Weights;
import sumi.game.format.GameReader;
import sumi.search.Searcher;
import sumi.search.TranspositionTable;

/** Small, shallow books for the tests. */
public final class Books {
    public static final int LEVEL = 2;

    private Books() {}

    public static Book grown(int size) {
        return grown(Book.EMPTY, size, LEVEL);
    }

    public static Book withGames(Book book, String... transcripts) {
        return builder(LEVEL)
                .add(book, List.of(transcripts).stream().map(Books::game).toList());
    }

    public static List<Position> game(String transcript) {
        return GameReader.parse(transcript).positions();
    }

    static Book grown(Book start, int size, int level) {
        return builder(level).grow(start, size, Long.SIZE, _ -> {});
    }

    static BookBuilder builder(int level) {
        return new BookBuilder(List.of(searcher()), level);
    }

    /** It has no thread of its own, and so needs no closing. */
    static Searcher searcher() {
        return new Searcher(Weights.bundled(), TranspositionTable.ofMegabytes(1), 1);
    }
}
