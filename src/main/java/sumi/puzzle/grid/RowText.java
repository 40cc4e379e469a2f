package sumi.puzzle.grid;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row, cut into the texts of its cells.
 *
 * @param indent the blank fields before the first cell, as a spreadsheet saves for unused columns
 */
record RowText(int indent, List<String> cells) {
    /** In order of precedence: beside semicolons, a comma is part of a number. */
    private static final List<String> DELIMITERS = List.of(";", ",", "\t");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final char MINUS_SIGN = '\u2212';

    /** Shared, since a large grid has millions of one-character cells. */
    private static final String[] ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    static RowText split(String line) {
        // NFKC turns full-width characters and no-break spaces into their plain forms.
        String text = Normalizer.normalize(line, Normalizer.Form.NFKC).replace(MINUS_SIGN, '-');
        for (String delimiter : DELIMITERS) {
            if ((delimiter.isBlank() ? text.strip() : text).contains(delimiter)) {
                return ofFields(text.split(delimiter, -1));
            }
        }
        String bare = unquote(text);
        return bare.indexOf(' ') >= 0 ? ofFields(SPACES.split(bare)) : ofCharacters(bare);
    }

    boolean isBlank() {
        return cells.isEmpty();
    }

    private static RowText ofCharacters(String text) {
        List<String> cells = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            cells.add(character < ASCII.length ? ASCII[character] : Character.toString(character));
            i += Character.charCount(character);
        }
        return new RowText(0, cells);
    }

    private static RowText ofFields(String[] fields) {
        List<String> cells = Arrays.asList(fields);
        cells.replaceAll(RowText::unquote);
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        int start = 0;
        while (start < end && cells.get(start).isEmpty()) {
            start++;
        }
        return new RowText(start, cells.subList(start, end));
    }

    private static String unquote(String field) {
        String text = field.strip();
        boolean quoted = text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
        return quoted ? text.substring(1, text.length() - 1).strip() : text;
    }
}
