package sumi.puzzle.just10;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sumi.puzzle.grid.Grid;

/** An HTML page that steps through solutions. It loads nothing, and holds no text of the user's: only numbers. */
public final class FruitPage {
    /** Tells such a page from other files. */
    public static final String TITLE = "<title>Fruit Box, step by step</title>";

    private static final String TEMPLATE = "fruit-box.html";
    private static final String PLACEHOLDER = "/* boards */";

    private final List<String> boards = new ArrayList<>();

    /** Adds a board, with its place in its file from 1. */
    public void add(int number, Grid board, List<Rectangle> moves) {
        boards.add("{number: " + number + ", rows: \"" + board + "\", moves: " + moves + "}");
    }

    public String toHtml() {
        try (InputStream template = Objects.requireNonNull(FruitPage.class.getResourceAsStream(TEMPLATE))) {
            return new String(template.readAllBytes(), StandardCharsets.UTF_8)
                    .replace(PLACEHOLDER, String.join(",\n", boards));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
