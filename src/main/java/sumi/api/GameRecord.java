package sumi.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;

/** A legal game, finished or not, and what its file says of it. It is immutable. An unknown text is empty. */
public final class GameRecord {
    private final Game game;

    private GameRecord(Game game) {
        this.game = game;
    }

    /**
     * The first game of a text in any format, such as {@code "f5d6c3"}.
     *
     * @throws IllegalArgumentException if it has no game, or an illegal move
     */
    public static GameRecord parse(String text) {
        return new GameRecord(Arguments.checked(() -> GameReader.parse(text)));
    }

    /**
     * Streams the games of a file in any format. Close the stream to close the file. It throws
     * {@link IllegalArgumentException} when it comes to a bad game.
     *
     * @throws IOException if the file cannot be opened
     */
    public static Stream<GameRecord> read(Path file) throws IOException {
        return read(file, fault -> {
            throw new IllegalArgumentException(fault);
        });
    }

    /** The same, but leaves out each bad game, and tells {@code onBadGame} its place and its fault. */
    public static Stream<GameRecord> read(Path file, Consumer<String> onBadGame) throws IOException {
        ParsedGameReader reader;
        try {
            reader = new ParsedGameReader(Input.open(file));
        } catch (BadInputException e) {
            throw new IOException(e.getMessage(), e);
        }
        return StreamSupport.stream(reader.spliterator(), false)
                .onClose(reader::close)
                .mapMulti((record, games) -> {
                    if (record instanceof FileRecord.Bad<ParsedGame> bad) {
                        onBadGame.accept(String.valueOf(bad.fault().getMessage()));
                    } else {
                        games.accept(new GameRecord(record.get().mainLine()));
                    }
                });
    }

    /** The moves, forced passes included. */
    public List<String> moves() {
        return game.moves().stream().map(Move::toString).toList();
    }

    /** The board before each move, and then the last one. */
    public List<Board> boards() {
        return game.positions().stream().map(Board::new).toList();
    }

    /** The moves as {@code f5d6c3}, without passes. */
    public String transcript() {
        return game.transcript();
    }

    public String black() {
        return game.info().black();
    }

    public String white() {
        return game.info().white();
    }

    public String event() {
        return game.info().event();
    }

    /** As the file wrote it. */
    public String date() {
        return game.info().date();
    }

    /** Black's lead in discs, as recorded or else as counted; 64 or -64 after a resignation or a loss on time. */
    public OptionalDouble result() {
        return game.result().map(result -> OptionalDouble.of(result.margin())).orElse(OptionalDouble.empty());
    }

    /** For a person to read: the form may change. */
    @Override
    public String toString() {
        return transcript();
    }

    Game game() {
        return game;
    }
}
