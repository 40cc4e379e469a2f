package sumi.io;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Part {@code index} of {@code count}, from 1, of a job whose items are dealt out in turn like cards. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw new BadInputException("there is no shard " + index + "/" + count + ": K/N needs K from 1 to N");
        }
    }

    /** Reads {@code K/N}. */
    public static Shard parse(String text) {
        Matcher matcher = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInputException("'" + text + "' is not a shard: expected K/N, such as 1/4");
        }
        return new Shard(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
    }

    /** Whether the item with this number, counted from 1, is this shard's. */
    public boolean owns(long number) {
        return (number - 1) % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
