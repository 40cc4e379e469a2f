package sumi.gui.analysis;

import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.GameCursor;
import sumi.gui.board.Preview;
import sumi.gui.control.GameController;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;

/** Writes a line's moves on a sheet. Pointing at one previews the line up to it, and a click plays that far. */
public record LineWords(GameController controller, Consumer<Optional<Preview>> board) {
    /** A view whose previews end when the pointer leaves them. */
    public SheetView view(String name) {
        return new SheetView(name, () -> board.accept(Optional.empty()));
    }

    /** Has pointing at the span preview the whole line, on the position that is shown. */
    public Span previewing(Span span, List<Move> line) {
        Preview preview = new Preview(controller.cursor().position(), line, false);
        return span.onPoint(() -> board.accept(Optional.of(preview)));
    }

    /** From the move at index {@code first}. Unless it is to be {@code whole}, the line ends with the row. */
    public void write(Sheet sheet, List<Move> line, int first, boolean whole) {
        Position start = controller.cursor().position();
        for (int index = first; index < line.size(); index++) {
            String text = line.get(index).toString();
            if (!whole && !sheet.fits(text, Type.SMALL)) {
                return;
            }
            List<Move> moves = line.subList(0, index + 1);
            sheet.word(text, Type.SMALL)
                    .onPoint(() -> board.accept(Optional.of(new Preview(start, moves, true))))
                    .onClick(() -> controller.goTo(controller.cursor().play(moves)));
        }
    }

    /** The square that the line goes on with from the cursor, as a bitboard. */
    public static long playedFrom(GameCursor cursor) {
        return cursor.canGoForward() ? cursor.line().moves().get(cursor.ply()).bit() : 0;
    }

    /** A move's cell, ringed as on the board if it is the one that was played. */
    public void move(Sheet sheet, Move move) {
        Span cell = sheet.cell(move.toString(), Type.STRONG, move.isPass() ? 44 : 34)
                .centred();
        if ((playedFrom(controller.cursor()) & move.bit()) != 0) {
            cell.tip("Played in the game")
                    .drawing((pen, box) -> pen.stroke(
                            Ink.TEXT.color(),
                            new RoundRectangle2D.Double(
                                    box.getX() + 2, box.getY() + 3, box.getWidth() - 4, box.getHeight() - 6, 19, 19),
                            1.3));
        }
    }
}
