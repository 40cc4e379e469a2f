package sumi.puzzle.puyo.link;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sites whose links are understood. */
public enum Simulator {
    ISHIKAWA("ishikawapuyo.net", "/simu/p[a-z]\\.html(\\?|$)"),
    /** The same simulator as {@link #ISHIKAWA}, at another address. */
    IPS("ips.karou.jp", "/simu/p[a-z]\\.html(\\?|$)"),
    PUYOP("puyop.com", "/s(/|$)"),
    PNDSNG("pndsng.com", "/puyo/(index\\.html)?(\\?|$)"),
    PUYONEXUS("puyonexus.com", "/chainsim\\b");

    private final String host;
    private final Pattern address;

    Simulator(String host, String path) {
        this.host = host;
        this.address =
                Pattern.compile("((https?:)?//)?(www\\.)?" + Pattern.quote(host) + path, Pattern.CASE_INSENSITIVE);
    }

    public static boolean isNamedIn(String address) {
        return Stream.of(values())
                .anyMatch(site -> address.toLowerCase(Locale.ROOT).contains(site.host));
    }

    public boolean holdsPairs() {
        return this != PNDSNG && this != PUYONEXUS;
    }

    boolean holdsGoal() {
        return this == ISHIKAWA || this == IPS;
    }

    String host() {
        return host;
    }

    /** All of a link that comes before its field. */
    Pattern address() {
        return address;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
