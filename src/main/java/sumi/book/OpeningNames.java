package sumi.book;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.game.Game;

/** The names that players give the common openings. A name goes with a position, however it is turned or reached. */
public final class OpeningNames {
    /** What a typed name may have or lack: punctuation, and the word "opening" in either language. */
    private static final Pattern OPTIONAL = Pattern.compile("[-\\s'\u2019_.\u30FB]|(opening|\u5B9A\u77F3)$");

    /**
     * An opening, by its usual order of moves.
     *
     * @param japanese empty where it has no common one
     */
    public record NamedOpening(String name, Optional<String> japanese, Game game) {
        /** {@code Tiger}, and its Japanese name in brackets. */
        public String bothNames() {
            return name + japanese.map(text -> " (" + text + ")").orElse("");
        }
    }

    public static final List<NamedOpening> ALL = table().lines()
            .map(line -> line.split("\t"))
            .map(fields -> new NamedOpening(
                    fields[1],
                    fields.length > 2 ? Optional.of(fields[2]) : Optional.empty(),
                    Game.ofTranscript(Position.START, fields[0])))
            .toList();

    private static final Map<PositionKey, NamedOpening> BY_POSITION = ALL.stream()
            .collect(toUnmodifiableMap(opening -> PositionKey.of(opening.game.position()), opening -> opening));

    private OpeningNames() {}

    public static Optional<NamedOpening> at(Position position) {
        return Optional.ofNullable(BY_POSITION.get(PositionKey.of(position)));
    }

    public static Optional<String> of(Position position) {
        return at(position).map(NamedOpening::name);
    }

    /** The opening of the last position of a game that has one. */
    public static Optional<NamedOpening> latestIn(List<Position> game) {
        return game.reversed().stream()
                .flatMap(position -> at(position).stream())
                .findFirst();
    }

    public static Optional<String> latest(List<Position> game) {
        return latestIn(game).map(NamedOpening::name);
    }

    /** Finds an opening by either name, whatever its case, width and punctuation. */
    public static Optional<NamedOpening> find(String name) {
        String wanted = letters(name);
        return ALL.stream()
                .filter(opening -> letters(opening.name).equals(wanted)
                        || opening.japanese.map(OpeningNames::letters).equals(Optional.of(wanted)))
                .findFirst();
    }

    private static String letters(String name) {
        return OPTIONAL.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }

    private static String table() {
        try (InputStream in = Objects.requireNonNull(OpeningNames.class.getResourceAsStream("openings.tsv"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
