package sumi.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Overwrite;

/** A game's last position, with the players and the count under it, as an SVG or PNG file. */
public record BoardPicture(Game game, DiscNumbers numbering) {
    public enum DiscNumbers {
        NONE,
        /** The position with the moves' numbers on the discs. */
        ON_DISCS,
        /** The numbers on discs of the colour that they were played in. */
        SCORESHEET
    }

    private static final int CELL = 50;
    private static final int EDGE = 26;
    private static final int WIDTH = 8 * CELL + 2 * EDGE;
    private static final int LINE_HEIGHT = 22;
    private static final int LONGEST_NAME = 18;
    private static final int LONGEST_OCCASION = 50;

    /** A PNG has this many pixels for each of the SVG's, so that it stays sharp in print. */
    private static final int PNG_SCALE = 2;

    /** Our pictures are told from others by their width, which each format gives at its start. */
    private static final String SVG_MARK = "/svg' width='" + WIDTH + "'";

    private static final String PNG_MARK =
            "IHDR\0\0" + (char) (PNG_SCALE * WIDTH / 256) + (char) (PNG_SCALE * WIDTH % 256);

    private static final Color FAINT_INK = new Color(0x5A6068);

    /** Whether the name ends in {@code .svg} or {@code .png}. */
    public static boolean isPicture(Path path) {
        return hasExtension(path, ".svg") || hasExtension(path, ".png");
    }

    /** Writes the format that the extension names, atomically. Replacing all but such a picture must be confirmed. */
    public void save(Path path, Overwrite overwrite) {
        if (!isPicture(path)) {
            throw new BadInputException("cannot write " + path + ": a picture's name must end in .svg or .png");
        }
        if (hasExtension(path, ".svg")) {
            overwrite.confirmUnlessOfKind(path, "an SVG picture of Sumi's", SVG_MARK);
            AtomicFile.writeString(path, svg());
        } else {
            overwrite.confirmUnlessOfKind(path, "a PNG picture of Sumi's", PNG_MARK);
            BufferedImage image = image();
            AtomicFile.write(path, out -> ImageIO.write(image, "png", out));
        }
    }

    public String svg() {
        SvgSurface surface = new SvgSurface(WIDTH, height());
        draw(surface);
        return surface.finish();
    }

    private BufferedImage image() {
        // An image needs no display, but Java would open the one that DISPLAY names. The window has its own by now.
        System.setProperty("java.awt.headless", "true");
        BufferedImage image = new BufferedImage(PNG_SCALE * WIDTH, PNG_SCALE * height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = AwtSurface.smooth(image.getGraphics());
        graphics.scale(PNG_SCALE, PNG_SCALE);
        draw(new AwtSurface(graphics));
        graphics.dispose();
        return image;
    }

    private void draw(Surface surface) {
        surface.rectangle(Color.WHITE, 0, 0, WIDTH, height(), 0);
        BoardPainter board = new BoardPainter(surface, EDGE, EDGE, CELL);
        board.emptyBoard(FAINT_INK);
        Position discs = numbering == DiscNumbers.SCORESHEET ? game.unflipped() : game.position();
        for (Move square : Move.allIn(-1L)) {
            discs.discAt(square.square()).ifPresent(side -> board.disc(square, side, 1));
        }
        board.annotate(
                discs,
                numbering == DiscNumbers.NONE ? Map.of() : game.moveNumbers(),
                game.lastSquare().bit());
        List<String> caption = caption();
        for (int line = 0; line < caption.size(); line++) {
            double y = EDGE + 8 * CELL + (line + 1) * LINE_HEIGHT;
            surface.text(line == 0 ? Color.BLACK : FAINT_INK, caption.get(line), WIDTH / 2.0, y, line == 0 ? 15 : 13);
        }
    }

    private int height() {
        return EDGE + 8 * CELL + (caption().size() + 1) * LINE_HEIGHT;
    }

    private List<String> caption() {
        Position position = game.position();
        String count = player(sumi.board.Color.BLACK) + "  " + position.count(sumi.board.Color.BLACK) + " – "
                + position.count(sumi.board.Color.WHITE) + "  " + player(sumi.board.Color.WHITE);
        String state = game.result()
                .map(result -> result.margin() == 0 ? "Drawn" : result.toString())
                .orElse(position.toMove() + " to move");
        String occasion = shortened((game.info().event() + " " + game.info().date()).strip(), LONGEST_OCCASION);
        return occasion.isEmpty() ? List.of(count, state) : List.of(count, state, occasion);
    }

    private String player(sumi.board.Color side) {
        String name = game.info().name(side);
        return name.isEmpty() ? side.toString() : shortened(name, LONGEST_NAME);
    }

    private static String shortened(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
    }

    private static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
