package sumi.gui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.parts.Theme;
import sumi.picture.BoardPainter;

final class BoardViewTest {
    @ParameterizedTest
    @CsvSource({"200,200", "500,230", "190,410"})
    void aClickOnADiscFindsItsSquareAtAnySize(int width, int height) {
        Theme.DARK.install();
        Move square = Move.parse("h2");
        BoardView board = new BoardView(width, _ -> {});
        board.setSize(width, height);
        board.display(Scene.of(Position.of(square.bit(), 0, Color.BLACK)));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        board.paint(image.getGraphics());

        int pixelsOfDisc = 0;
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                if (image.getRGB(x, y) == BoardPainter.BLACK_DISC.getRGB()) {
                    assertThat(board.squareAt(new Point(x, y))).contains(square);
                    pixelsOfDisc++;
                }
            }
        }
        assertThat(pixelsOfDisc).isGreaterThan(100);
        assertThat(board.squareAt(new Point(1, 1))).isEmpty();
    }

    @Test
    void theEditorCyclesASquare() {
        Move corner = Move.parse("a1");
        Position black = PositionEditor.cycle(Position.START, corner);
        Position white = PositionEditor.cycle(black, corner);
        assertThat(black.discAt(corner.square())).isEqualTo(Optional.of(Color.BLACK));
        assertThat(white.discAt(corner.square())).isEqualTo(Optional.of(Color.WHITE));
        assertThat(PositionEditor.cycle(white, corner)).isEqualTo(Position.START);
    }
}
