package sumi.game.format.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sumi.game.GameTree;
import sumi.game.Tag;
import sumi.game.Tag.Format;

/**
 * Keeps a file's tags, and carries them to other formats. A writer's <i>own</i> tags are those that it spells from the
 * game, with an empty value where it has nothing to say. Where the file put it otherwise, the file's words win.
 */
public final class FileTags {
    /** What one thing is called in each format; empty where it is missing. */
    private record Names(String sgf, String pgn, String ggf) {
        String in(Format format) {
            return switch (format) {
                case SGF -> sgf;
                case PGN -> pgn;
                case GGF -> ggf;
            };
        }
    }

    private static final List<Names> NAMES = List.of(
            new Names("PC", "Site", ""),
            new Names("RO", "Round", ""),
            new Names("AN", "Annotator", ""),
            new Names("SO", "Source", ""),
            new Names("BT", "BlackTeam", ""),
            new Names("WT", "WhiteTeam", ""),
            new Names("BR", "BlackElo", "RB"),
            new Names("WR", "WhiteElo", "RW"),
            new Names("BR", "BlackRating", "RB"),
            new Names("WR", "WhiteRating", "RW"));

    /** Each mark of a move: SGF's name and value, and PGN's two spellings. */
    private static final List<List<String>> MARKS = List.of(
            List.of("TE", "1", "!", "$1"),
            List.of("BM", "1", "?", "$2"),
            List.of("TE", "2", "!!", "$3"),
            List.of("BM", "2", "??", "$4"),
            List.of("IT", "", "!?", "$5"),
            List.of("DO", "", "?!", "$6"));

    /** What files write for the unknown. The last is Edax's result of a game that is not over. */
    private static final Set<String> UNKNOWN = Set.of("", "?", "*", "????.??.??", "-127.000");

    private FileTags() {}

    /** The file's tags, without those that the writer's own would repeat. */
    public static List<Tag> kept(List<Tag> inFile, List<Tag> own) {
        List<Tag> kept = new ArrayList<>(inFile);
        for (Tag tag : own) {
            String value = find(inFile, tag.name());
            if (value.equals(tag.value()) || UNKNOWN.contains(value)) {
                kept.removeIf(other -> other.name().equalsIgnoreCase(tag.name()));
            }
        }
        return kept;
    }

    /** A game's tags for a file: the writer's own, and those that were kept. */
    public static List<Tag> toWrite(Format format, List<Tag> own, List<Tag> kept) {
        List<Tag> others = new ArrayList<>(
                kept.stream().flatMap(tag -> carried(tag, format)).toList());
        List<Tag> all = new ArrayList<>();
        for (Tag tag : own) {
            List<Tag> instead = others.stream()
                    .filter(other -> other.name().equalsIgnoreCase(tag.name()))
                    .toList();
            others.removeIf(other -> other.name().equalsIgnoreCase(tag.name()));
            all.addAll(instead.isEmpty() && !tag.value().isEmpty() ? List.of(tag) : instead);
        }
        all.addAll(others);
        return all;
    }

    /** Those of a move's tags that the format has. */
    public static List<Tag> ofMove(Format format, List<Tag> tags) {
        return tags.stream()
                .flatMap(tag -> tag.format() == format ? Stream.of(tag) : mark(tag, format).stream())
                .toList();
    }

    /** The comment on the start, after SGF's comment on the game, for which other formats have no place of its own. */
    public static String firstComment(GameTree tree) {
        List<Tag> inSgf = toWrite(Format.SGF, List.of(), tree.recorded().info().tags());
        return (find(inSgf, "GC") + "\n" + tree.root().comment()).strip();
    }

    /** Where the game was played, or nothing. */
    public static String place(List<Tag> tags) {
        return find(toWrite(Format.SGF, List.of(), tags), "PC");
    }

    /** The first value of that name in any letter case, or an empty one. */
    public static String find(List<Tag> tags, String name) {
        return tags.stream()
                .filter(tag -> tag.name().equalsIgnoreCase(name))
                .map(Tag::value)
                .findFirst()
                .orElse("");
    }

    private static Stream<Tag> carried(Tag tag, Format to) {
        if (tag.format() == to) {
            return Stream.of(tag);
        }
        return NAMES.stream()
                .filter(names -> names.in(tag.format()).equalsIgnoreCase(tag.name()))
                .limit(1)
                // Only SGF has ranks, such as 3d: other formats' readers want a number.
                .filter(names -> to == Format.SGF
                        || !names.sgf().matches("[BW]R")
                        || FileNumbers.decimal(tag.value()).isPresent())
                .map(names -> new Tag(to, names.in(to), tag.value()))
                .filter(other -> !other.name().isEmpty() && !UNKNOWN.contains(other.value()));
    }

    private static Optional<Tag> mark(Tag tag, Format to) {
        for (List<String> mark : MARKS) {
            Tag inSgf = new Tag(Format.SGF, mark.get(0), mark.get(1));
            if (to == Format.PGN && tag.equals(inSgf)) {
                return Optional.of(new Tag(to, mark.get(2), ""));
            }
            if (to == Format.SGF && tag.format() == Format.PGN && mark.contains(tag.name())) {
                return Optional.of(inSgf);
            }
        }
        return Optional.empty();
    }
}
