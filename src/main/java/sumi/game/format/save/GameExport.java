package sumi.game.format.save;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.format.GameFormat;
import sumi.io.Overwrite;

/** Writes many games as a whole file. That may replace a file all of whose games it writes again. */
public record GameExport(Path file, GameFormat format, Overwrite overwrite) {
    /** {@code games} may be asked for twice. */
    public void write(Supplier<Stream<Game>> games) {
        TargetFile target = new TargetFile(file);
        check(target, () -> games.get().map(format::write), tree -> tree);
        write(target, games.get().map(format::write));
    }

    /** The same with variations, comments and reviews. A review may replace the one that the file has of that game. */
    public void writeReviewed(List<GameTree> games) {
        TargetFile target = new TargetFile(file);
        check(target, () -> games.stream().map(format::write), GameTree::withoutReviews);
        write(target, games.stream().map(format::write));
    }

    /** Fails now as {@link #write} would, so that no long job is run in vain. */
    public void check(Supplier<Stream<Game>> games) {
        check(new TargetFile(file), () -> games.get().map(format::write), tree -> tree);
    }

    /** The same for {@link #writeReviewed}. */
    public void checkReviewed(List<GameTree> games) {
        check(new TargetFile(file), () -> games.stream().map(format::write), GameTree::withoutReviews);
    }

    private static void write(TargetFile target, Stream<String> games) {
        target.write(
                out -> {
                    for (Iterator<String> all = games.iterator(); all.hasNext(); ) {
                        out.write((all.next() + "\n").getBytes(StandardCharsets.UTF_8));
                    }
                },
                _ -> true);
    }

    /**
     * An old game is kept if a new one, as it will be read back, says all the same in the old one's format.
     *
     * @param compared the part of a game that must not be lost
     */
    private void check(TargetFile target, Supplier<Stream<String>> games, UnaryOperator<GameTree> compared) {
        if (overwrite.equals(Overwrite.FORCE)) {
            return;
        }
        Map<GameFormat, Map<UUID, Long>> old = new EnumMap<>(GameFormat.class);
        TargetFile.Contents contents = target.scan(entry -> entry.span()
                .ifPresent(span -> TargetFile.treeOf(entry.record())
                        .map(compared)
                        .ifPresent(tree -> old.computeIfAbsent(span.format(), _ -> new HashMap<>())
                                .merge(digest(span.format(), tree), 1L, Long::sum))));
        long kept = old.isEmpty()
                ? 0
                : games.get()
                        .flatMap(game -> GameSaver.readBack(game).map(compared).stream())
                        .flatMap(tree -> old.entrySet().stream()
                                .flatMap(kind ->
                                        Stream.ofNullable(kind.getValue().remove(digest(kind.getKey(), tree)))))
                        .mapToLong(Long::longValue)
                        .sum();
        target.confirmLoss(contents.games() - kept, contents, overwrite);
    }

    private static UUID digest(GameFormat format, GameTree game) {
        return UUID.nameUUIDFromBytes(format.write(game).getBytes(StandardCharsets.UTF_8));
    }
}
