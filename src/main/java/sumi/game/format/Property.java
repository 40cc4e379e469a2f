package sumi.game.format;

import java.util.List;

/** One {@code NAME[value]} of GGF or SGF, with its name in upper case and its escapes undone. */
record Property(String name, String value) {
    /** The first value of that name, or an empty one. */
    static String find(List<Property> properties, String name) {
        for (Property property : properties) {
            if (property.name.equals(name)) {
                return property.value;
            }
        }
        return "";
    }

    /** A player's name, where Edax's {@code ?} means none. */
    static String findName(List<Property> properties, String name) {
        String value = find(properties, name);
        return value.equals("?") ? "" : value;
    }

    /** The property as text, or nothing if its value is empty. */
    static String write(String name, String value) {
        return value.isEmpty() ? "" : name + "[" + value.replace("\\", "\\\\").replace("]", "\\]") + "]";
    }
}
