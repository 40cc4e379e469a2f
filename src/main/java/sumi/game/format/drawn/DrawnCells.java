package sumi.game.format.drawn;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.WrittenMove;
import sumi.game.format.syntax.GameBuilder;
import sumi.io.BadInputException;

/** What the 64 cells of a drawn board hold: discs, and on a scoresheet the numbers of the moves. */
final class DrawnCells {
    /** The squares that bear each number. */
    private final SortedMap<Integer, Long> numbered = new TreeMap<>();

    private long black;
    private long white;

    DrawnCells(List<DrawnRow> rows) {
        long stars = 0;
        for (int square = 0; square < 64; square++) {
            String cell = rows.get(square / 8).cells().get(square % 8);
            Move move = new Move(square);
            if (cell.matches("0?[1-9]\\d?")) {
                numbered.merge(Integer.valueOf(cell), move.bit(), (one, other) -> one | other);
            }
            black |= isOneOf(cell, DrawnRow.BLACK_DISCS, "##") ? move.bit() : 0;
            white |= isOneOf(cell, DrawnRow.WHITE_DISCS, "()") ? move.bit() : 0;
            stars |= cell.equals("*") ? move.bit() : 0;
        }
        // A star is Edax's black disc, and Sumi's mark for a legal move beside the black discs.
        black = black == 0 ? stars : black;
        if (white == 0 && rows.stream().anyMatch(row -> row.cells().contains("●"))) {
            throw new BadInputException("bad board: its discs differed only in colour, which the text has lost");
        }
    }

    private static boolean isOneOf(String cell, String glyphs, String wideGlyph) {
        return cell.equals(wideGlyph) || (cell.length() == 1 && glyphs.contains(cell));
    }

    /** The discs alone. */
    Position position(Optional<Color> side) {
        if ((black | white) == 0) {
            throw new BadInputException("bad board: it has no discs");
        }
        return Position.of(black, white, side.orElse(Color.byParity(black | white)));
    }

    /** A scoresheet's game, or a diagram's position with that side to move. */
    Game game(Optional<Color> side) {
        if (numbered.isEmpty()) {
            return Game.startingAt(position(side));
        }
        return playedFrom((black | white) == 0 ? Position.START : position(Optional.empty()));
    }

    /** A scoresheet does not say who moved first, so each side is tried. */
    Game gameEndingIn(Position end) {
        for (Color first : Color.values()) {
            try {
                Game game = playedFrom(Position.of(black, white, first));
                Position last = game.position();
                if (last.equals(end) || (last.isOver() && last.withTurnPassed().equals(end))) {
                    return game;
                }
                if (last.mustPass() && last.withTurnPassed().equals(end)) {
                    return game.play(Move.PASS);
                }
            } catch (BadInputException _) {
                // The other side moved first.
            }
        }
        if (!numbered.isEmpty()) {
            throw new BadInputException("the moves of the scoresheet do not lead to the board beside it");
        }
        return Game.startingAt(end);
    }

    private Game playedFrom(Position start) {
        GameBuilder game = new GameBuilder(start);
        int first = numbered.isEmpty() || start.equals(Position.START) ? 1 : numbered.firstKey();
        int last = numbered.isEmpty() ? 0 : numbered.lastKey();
        for (int number = first; number <= last; number++) {
            WrittenMove entry = new WrittenMove(numbered.getOrDefault(number, 0L));
            if (entry.isLegible()) {
                game.replay(entry.move().orElseThrow(), Duration.ZERO);
            } else if (entry.squares() == 0) {
                game.refuse(WrittenMove.ILLEGIBLE, "its number is not on the scoresheet");
            } else {
                game.refuse(entry, "the scoresheet has move " + number + " twice");
            }
        }
        return game.build(GameInfo.NONE);
    }
}
