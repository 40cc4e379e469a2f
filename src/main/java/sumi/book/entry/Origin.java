package sumi.book.entry;

/**
 * Where an entry comes from.
 *
 * @param level of the position's search
 * @param imported whether that was another program's
 * @param lines how many lines that program counted from here
 */
public record Origin(int level, boolean imported, long lines) {
    public static Origin searched(int level) {
        return new Origin(level, false, 0);
    }
}
