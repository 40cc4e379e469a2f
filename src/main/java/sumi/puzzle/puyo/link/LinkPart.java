package sumi.puzzle.puyo.link;

import sumi.io.BadInputException;

/** A stretch of a link, such as its field, which names a fault by its character and its place in the whole link. */
record LinkPart(String link, int start, int end, String digits) {
    int length() {
        return end - start;
    }

    char charAt(int index) {
        return link.charAt(start + index);
    }

    /** The value of a character, from 0 to 63. */
    int digit(int index) {
        int value = digits.indexOf(charAt(index));
        if (value < 0) {
            throw fault(index, "is not one of 0-9 a-z A-Z " + digits.charAt(62) + " " + digits.charAt(63));
        }
        return value;
    }

    /** What comes before the separator, or all if there is none. */
    LinkPart before(char separator) {
        int found = link.indexOf(separator, start, end);
        return found < 0 ? this : new LinkPart(link, start, found, digits);
    }

    /** What comes after the separator, or nothing if there is none. */
    LinkPart after(char separator) {
        return new LinkPart(link, Math.min(before(separator).end + 1, end), end, digits);
    }

    BadInputException fault(int index, String problem) {
        String character = Character.toString(link.codePointAt(start + index));
        return new BadInputException(
                "'" + character + "' at character " + (start + index + 1) + " of the link " + problem);
    }
}
