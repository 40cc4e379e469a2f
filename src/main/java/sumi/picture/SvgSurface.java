package sumi.picture;

import java.awt.Color;
import java.util.Locale;

/** The text of an SVG file. */
final class SvgSurface implements Surface {
    /** From a text's centre down to its baseline, in its size. Not every viewer can centre a text by itself. */
    private static final double BASELINE = 0.35;

    private final StringBuilder svg = new StringBuilder();

    SvgSurface(int width, int height) {
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
                        + " font-family='sans-serif' text-anchor='middle'>",
                width, height);
    }

    @Override
    public void rectangle(Color color, double left, double top, double width, double height, double cornerRadius) {
        add(
                "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='%.1f' %s/>",
                left, top, width, height, cornerRadius, fill(color));
    }

    @Override
    public void oval(Color color, double x, double y, double width, double height) {
        add("<ellipse cx='%.1f' cy='%.1f' rx='%.1f' ry='%.1f' %s/>", x, y, width / 2, height / 2, fill(color));
    }

    @Override
    public void text(Color color, String text, double x, double y, double size) {
        add(
                "<text x='%.1f' y='%.1f' font-size='%.1f' %s>%s</text>",
                x, y + BASELINE * size, size, fill(color), escaped(text));
    }

    String finish() {
        return svg + "</svg>\n";
    }

    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }

    private static String fill(Color color) {
        return String.format(Locale.ROOT, "fill='#%06x'", color.getRGB() & 0xFFFFFF)
                + (color.getAlpha() == 255
                        ? ""
                        : String.format(Locale.ROOT, " fill-opacity='%.2f'", color.getAlpha() / 255.0));
    }

    /** The characters that XML forbids are dropped. */
    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
