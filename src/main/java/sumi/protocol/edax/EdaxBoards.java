package sumi.protocol.edax;

import static sumi.protocol.edax.EdaxText.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;

/** Edax's two pictures of the board, character for character. Neither ends in a line end. */
final class EdaxBoards {
    private static final String LETTERS = "  A B C D E F G H";
    private static final String FRAME = LETTERS + "            %S            A  B  C  D  E  F  G  H";

    private EdaxBoards() {}

    /** The board, the state of the game and the scoresheet, side by side. */
    static String ofGame(Game game, Function<Color, Duration> timeSpent) {
        Position position = game.position();
        List<String> state = List.of(
                format("  %15s", EdaxText.time(timeSpent.apply(Color.BLACK))),
                counts(position, Color.BLACK),
                "",
                position.isOver()
                        ? "       Game over"
                        : format("  ply %2d (%2d empties)", game.moves().size() + 1, position.empties()),
                verdict(position),
                "",
                counts(position, Color.WHITE),
                format("  %15s", EdaxText.time(timeSpent.apply(Color.WHITE))));
        List<String> lines = new ArrayList<>(List.of(format(FRAME, Color.BLACK)));
        for (int row = 0; row < 8; row++) {
            lines.add(format(
                    "%s%-24s%d %s| %d", row(position, row), state.get(row), row + 1, sheetRow(game, row), row + 1));
        }
        lines.add(format(FRAME, Color.WHITE));
        return String.join("\n", lines);
    }

    static String ofPosition(Position position) {
        Color mover = position.toMove();
        List<String> lines = new ArrayList<>(List.of(LETTERS));
        for (int row = 0; row < 8; row++) {
            lines.add(row(position, row)
                    + switch (row) {
                        case 1 -> " " + disc(mover) + " to move";
                        case 3, 4 -> {
                            Color side = row == 3 ? mover : mover.opponent();
                            yield format(
                                    " %c: discs = %2d    moves = %2d",
                                    disc(side), position.count(side), mobility(position, side));
                        }
                        case 5 -> format("  empties = %2d      ply = %2d", position.empties(), 61 - position.empties());
                        default -> "";
                    });
        }
        lines.add(LETTERS);
        return String.join("\n", lines);
    }

    private static String row(Position position, int row) {
        StringBuilder text = new StringBuilder(row + 1 + " ");
        for (int column = 0; column < 8; column++) {
            Move square = Move.at(row, column);
            char empty = position.isLegal(square) ? '.' : '-';
            text.append(position.discAt(square.square()).map(EdaxBoards::disc).orElse(empty))
                    .append(' ');
        }
        return text.append(row + 1).toString();
    }

    private static String sheetRow(Game game, int row) {
        List<Move> squares =
                game.moves().stream().filter(move -> !move.isPass()).toList();
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < 8; column++) {
            Move square = Move.at(row, column);
            String atStart = game.start()
                    .discAt(square.square())
                    .map(side -> side == Color.BLACK ? "##" : "()")
                    .orElse("");
            text.append(format("|%2s", squares.contains(square) ? squares.indexOf(square) + 1 : atStart));
        }
        return text.toString();
    }

    private static String counts(Position position, Color side) {
        return format("   %2d discs  %2d moves", position.count(side), mobility(position, side));
    }

    private static String verdict(Position position) {
        if (!position.isOver()) {
            return format("    %s's turn (%c)", position.toMove(), disc(position.toMove()));
        }
        int lead = position.count(Color.BLACK) - position.count(Color.WHITE);
        return lead == 0 ? "          draw" : format("       %s won", lead > 0 ? Color.BLACK : Color.WHITE);
    }

    private static int mobility(Position position, Color side) {
        return Long.bitCount((side == position.toMove() ? position : position.withTurnPassed()).mobility());
    }

    private static char disc(Color side) {
        return side == Color.BLACK ? '*' : 'O';
    }
}
