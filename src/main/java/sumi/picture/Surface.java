package sumi.picture;

import java.awt.Color;

/** What a board is drawn on. Lengths are in pixels, and ovals and texts are placed by their centres. */
public interface Surface {
    void rectangle(Color color, double left, double top, double width, double height, double cornerRadius);

    void oval(Color color, double x, double y, double width, double height);

    void text(Color color, String text, double x, double y, double size);
}
