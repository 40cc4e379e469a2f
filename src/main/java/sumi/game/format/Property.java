package sumi.game.format;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import sumi.game.GameInfo;
import sumi.game.Tag;

/** One {@code NAME[value]} of GGF or SGF, with its name in capitals and its escapes undone. */
record Property(String name, String value) {
    /** FF[3]'s names that a game depends on, by their capitals, for a file in which their letter case is lost. */
    private static final Map<String, String> LONG_NAMES = Stream.of(
                    "Black White AddBlack AddWhite AddEmpty PLayer PlayerBlack PlayerWhite GaMe SiZe".split(" "))
            .collect(toMap(name -> name.toUpperCase(Locale.ROOT), name -> name.replaceAll("[a-z]", "")));

    /** Small letters in a long name do not count: {@code PlayerBlack} is {@code PB}. A short name may have any case. */
    static String nameOf(String spelled) {
        String capitals = spelled.toUpperCase(Locale.ROOT);
        if (spelled.length() <= 2) {
            return capitals;
        }
        String shortened = spelled.replaceAll("[a-z]", "");
        return LONG_NAMES.getOrDefault(capitals, shortened.matches("\\d*") ? capitals : shortened);
    }

    /** The first value of that name, or an empty one. */
    static String find(List<Property> properties, String name) {
        for (Property property : properties) {
            if (property.name.equals(name)) {
                return property.value;
            }
        }
        return "";
    }

    /** The players, the date and the event, which each format has under another name. */
    static GameInfo infoIn(List<Property> properties, String eventName) {
        return GameInfo.of(
                player(properties, "PB"),
                player(properties, "PW"),
                find(properties, eventName),
                find(properties, "DT"));
    }

    /** The property as text. In a value of several lines, one more escape keeps it from looking like the next game. */
    static String write(String name, String value) {
        String escaped = value.replace("\\", "\\\\").replace("]", "\\]");
        return name + "[" + (value.contains("\n") ? escaped.replace("(;", "(\\;") : escaped) + "]";
    }

    boolean isMove() {
        return name.equals("B") || name.equals("W");
    }

    boolean isSetUp() {
        return name.equals("AB") || name.equals("AW") || name.equals("AE") || name.equals("BO");
    }

    Tag toTag(Tag.Format format) {
        return new Tag(format, name, value);
    }

    /** Edax's {@code ?} means none. */
    private static String player(List<Property> properties, String name) {
        String value = find(properties, name);
        return value.equals("?") ? "" : value;
    }
}
