package sumi.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The encoding that SGF names in {@code CA}. It must be known before parsing: a character's second byte can be ']'. */
public final class SgfCharset {
    /** How far into a file {@code CA} is looked for. */
    private static final int HEAD_BYTES = 16_384;

    /** A byte-order mark shows that an editor saved the file anew, and left {@code CA} as it was. */
    private static final Pattern DECLARATION =
            Pattern.compile("(?is)(?!\\xEF\\xBB\\xBF)(?>.*?\\(\\s*;).*?\\bCA\\s*\\[\\s*([\\w.:-]+)\\s*]");

    /** Windows writes its own, larger character sets under these names. */
    private static final Map<String, String> SUPERSETS =
            Map.of("Shift_JIS", "windows-31j", "ISO-8859-1", "windows-1252", "GB2312", "GBK", "US-ASCII", "UTF-8");

    private SgfCharset() {}

    /** Nothing for a name that Java does not know, or for a wide encoding, in which the name could not be read. */
    public static Optional<Charset> named(String name) {
        return Optional.of(name)
                .filter(text -> text.matches("[A-Za-z0-9][\\w.:-]*"))
                .map(text -> Charset.forName(text, null))
                .filter(charset -> !charset.name().matches("(?i).*UTF-(16|32).*"))
                .map(charset -> Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name()), charset));
    }

    static Optional<Charset> declaredIn(byte[] head) {
        Matcher declaration = DECLARATION.matcher(
                new String(head, 0, Math.min(head.length, HEAD_BYTES), StandardCharsets.ISO_8859_1));
        return declaration.lookingAt() ? named(declaration.group(1)) : Optional.empty();
    }
}
