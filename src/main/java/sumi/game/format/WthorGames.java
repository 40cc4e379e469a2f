package sumi.game.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.WrittenMove;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;

/** The binary files of the WTHOR tournament base: a header, then 68 bytes a game. */
final class WthorGames implements GameSource {
    static final int HEADER_SIZE = 16;

    private static final int GAME_SIZE = 68;
    private static final int FIRST_MOVE = 8;

    private final Input input;
    private final WthorNames players;
    private final WthorNames tournaments;
    private final long promised;
    private final int nameCount;
    private final int year;
    private final int boardSize;
    private long delivered;
    private boolean ended;

    WthorGames(Input input) {
        this.input = input;
        ByteBuffer header = littleEndian(input.read(HEADER_SIZE));
        promised = Integer.toUnsignedLong(header.getInt(4));
        nameCount = header.getChar(8);
        year = header.getChar(10);
        boardSize = Byte.toUnsignedInt(header.get(12));
        players = WthorNames.beside(input, "JOU", 20);
        tournaments = WthorNames.beside(input, "TRN", 26);
    }

    /** The header opens with a date as century, year, month and day, in bytes that no text starts with. */
    static boolean recognizes(Input input) {
        byte[] first = input.peek(1);
        if (first.length == 0 || (first[0] != 0 && first[0] != 19 && first[0] != 20)) {
            return false;
        }
        byte[] header = input.peek(HEADER_SIZE);
        return header.length == HEADER_SIZE && Byte.toUnsignedInt(header[2]) <= 12 && header[7] == 0;
    }

    @Override
    public @Nullable ParsedGame read() {
        if (ended) {
            return null;
        }
        // Any fault but one in a game's moves leaves nothing more to read.
        ended = true;
        if (promised == 0 && nameCount > 0) {
            throw new BadInputException("this WTHOR file holds names, not games: those are in the .wtb files");
        }
        Sgf.requireStandardSize(boardSize == 0 ? "" : String.valueOf(boardSize));
        byte[] record = input.read(GAME_SIZE);
        if (record.length == 0 && delivered >= promised) {
            return null;
        }
        if (record.length < GAME_SIZE) {
            throw new BadInputException("the WTHOR file is cut short: its header counts " + promised + " games");
        }
        ended = false;
        delivered++;
        return ParsedGame.of(toGame(littleEndian(record)));
    }

    @Override
    public String place(long number) {
        return "game " + number;
    }

    private Game toGame(ByteBuffer record) {
        int end = GAME_SIZE;
        while (end > FIRST_MOVE && record.get(end - 1) == 0) {
            end--;
        }
        GameBuilder game = new GameBuilder(Position.START);
        for (int at = FIRST_MOVE; at < end; at++) {
            int code = Byte.toUnsignedInt(record.get(at));
            int row = code / 10 - 1;
            int column = code % 10 - 1;
            if (row < 0 || row > 7 || column < 0 || column > 7) {
                game.refuse(WrittenMove.ILLEGIBLE, "the byte " + code + " is not a square");
            } else {
                game.replay(Move.at(row, column), Duration.ZERO);
            }
        }
        int blackDiscs = Byte.toUnsignedInt(record.get(6));
        return game.build(GameInfo.of(
                        players.get(record.getChar(2)),
                        players.get(record.getChar(4)),
                        tournaments.get(record.getChar(0)),
                        year == 0 ? "" : String.valueOf(year))
                .withResult(blackDiscs <= 64 ? Result.counted(2 * blackDiscs - 64) : null));
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
