package sumi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookBuilder;
import sumi.game.Game;

@Command(name = "add", description = "Search the positions of games, and add them to a book.")
final class BookAddCommand implements Callable<Integer> {
    /** Each round links the whole book anew, so it should bring searches enough to be worth that. */
    private static final int POSITIONS_A_ROUND = 1000;

    @Parameters(index = "0", paramLabel = "FILE", description = "The book, which is made if it is missing.")
    private Path file;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "GAMES",
            description = "Transcripts, GGF, SGF, PGN or WTHOR; - for stdin.")
    private List<String> sources;

    @Option(names = "--plies", paramLabel = "N", description = "Add only the first N moves of each game.")
    private int plies = Long.SIZE;

    @Mixin
    private BookFlags flags;

    @Mixin
    private OutputFlags output;

    private int status = ExitStatus.SUCCESS;

    @Override
    public Integer call() {
        BookFlags.checkPlies(plies);
        output.print(flags.change(file, this::addAll));
        return status;
    }

    private Book addAll(Book old, BookFlags.Workshop workshop) {
        Rounds rounds = new Rounds(old, workshop);
        status = GameFileLoop.run(
                sources, output.streams(), workshop.progress(), (item, _) -> rounds.add(opening(item.value())));
        return rounds.finish();
    }

    private List<Position> opening(Game game) {
        return game.positions().stream()
                .filter(position -> game.start().empties() - position.empties() <= plies)
                .toList();
    }

    /** Gathers games until they make a round. */
    private static final class Rounds {
        private final BookFlags.Workshop workshop;
        private final BookBuilder builder;
        private final List<List<Position>> games = new ArrayList<>();
        private Book book;
        private int positions;

        Rounds(Book book, BookFlags.Workshop workshop) {
            this.workshop = workshop;
            this.builder = workshop.builderFor(book);
            this.book = book;
        }

        void add(List<Position> game) {
            games.add(game);
            positions += game.size();
            if (positions >= POSITIONS_A_ROUND) {
                workshop.checkpoint(finish());
            }
        }

        Book finish() {
            book = builder.add(book, games);
            games.clear();
            positions = 0;
            return book;
        }
    }
}
