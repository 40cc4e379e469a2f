package sumi.game.format.save;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.GameSpan;
import sumi.game.format.ParsedGameReader;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.io.Overwrite;

/**
 * Saves one game. In a file that it came from or was saved to, it replaces only itself. Of any other file it may
 * replace a lone game, and all else must be confirmed.
 */
public final class GameSaver {
    /** By each file's real path. */
    private final Map<Path, Origin> origins = new HashMap<>();

    /** The game as a file had it. It is found again by its content, since others may be added or removed. */
    private record Origin(long number, GameTree game) {}

    /** Looks for an origin among a file's games. Of equal ones it takes that with the same number. */
    private static final class Search {
        private final Optional<Origin> origin;
        private Optional<TargetFile.Entry> unchanged = Optional.empty();
        private Optional<TargetFile.Entry> atItsNumber = Optional.empty();

        Search(Optional<Origin> origin) {
            this.origin = origin;
        }

        void consider(TargetFile.Entry entry) {
            if (origin.isEmpty() || entry.record() instanceof FileRecord.Bad) {
                return;
            }
            boolean hasItsNumber = entry.record().number() == origin.get().number();
            if (hasItsNumber) {
                atItsNumber = Optional.of(entry);
            }
            if ((hasItsNumber || unchanged.isEmpty())
                    && entry.holds(origin.get().game())) {
                unchanged = Optional.of(entry);
            }
        }
    }

    /** Notes that the game is the one with this number in that file. */
    public void remember(Path file, long number, GameTree game) {
        realPath(file).ifPresent(real -> origins.put(real, new Origin(number, game)));
    }

    /** As much as the format holds: the tree, the cursor's line or, in OBF, its position. */
    public static GameTree contentOf(GameCursor place, GameFormat format) {
        if (format == GameFormat.OBF) {
            return GameTree.of(place.game());
        }
        return format.keepsAnnotations()
                ? place.tree()
                : place.goTo(Integer.MAX_VALUE).promote().tree();
    }

    /**
     * Returns the format that was written.
     *
     * @param asked if empty, the format that the game has in the file, or else that of the file's name
     */
    public GameFormat save(GameCursor place, Path file, Optional<GameFormat> asked, Overwrite overwrite) {
        TargetFile target = new TargetFile(file);
        Optional<Origin> origin = realPath(file).map(origins::get);
        Search search = new Search(origin);
        TargetFile.Contents contents = target.scan(search::consider);
        Optional<TargetFile.Entry> own = search.unchanged.or(() -> search.atItsNumber);
        if (own.isPresent() && search.unchanged.isEmpty()) {
            overwrite.confirm(file + " has changed since it was read, and this game in it would be lost: "
                    + GameList.label(own.get().record()));
        }
        Optional<GameFormat> inPlace = own.flatMap(entry -> replace(entry, place, target, asked, overwrite));
        if (inPlace.isPresent()) {
            return inPlace.get();
        }
        String cause = origin.isEmpty()
                ? ""
                : own.isPresent()
                        ? "the file's format or encoding cannot take this game, and "
                        : "the file has changed, and ";
        boolean isLone = contents.games() == 1 && own.isPresent() == origin.isPresent();
        target.confirmLoss(isLone ? 0 : contents.games(), contents, loss -> overwrite.confirm(cause + loss));
        return writeAlone(place, target, asked.orElse(GameFormat.forFile(file)));
    }

    static Optional<GameTree> readBack(String text) {
        try {
            return Optional.of(ParsedGameReader.read(Input.of(text), 1).tree());
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    private Optional<GameFormat> replace(
            TargetFile.Entry entry,
            GameCursor place,
            TargetFile target,
            Optional<GameFormat> asked,
            Overwrite overwrite) {
        if (entry.span().isEmpty()) {
            return Optional.empty();
        }
        GameSpan span = entry.span().get();
        GameFormat format = asked.orElse(
                span.format() == GameFormat.TRANSCRIPT
                        ? GameFormat.ofFile(target.path()).orElse(GameFormat.TRANSCRIPT)
                        : span.format());
        GameTree game = contentOf(place, format);
        Game old = entry.record().get().mainLine();
        if (!format.keepsAnnotations()
                && !place.line().moves().equals(place.tree().mainLine().moves())
                && place.line().pliesInCommon(old) < old.moves().size()) {
            overwrite.confirm(target.path() + " holds one line a game, and this variation would replace the main one");
        }
        long number = entry.record().number();
        Optional<GameTree> written = asked.isEmpty() && entry.holds(game)
                ? Optional.of(game)
                : new Splice(target, number, span).replace(old, game, format);
        written.ifPresent(tree -> remember(target.path(), number, tree));
        return written.map(_ -> format);
    }

    private GameFormat writeAlone(GameCursor place, TargetFile target, GameFormat format) {
        String text = format.write(contentOf(place, format)) + "\n";
        target.write(out -> out.write(text.getBytes(StandardCharsets.UTF_8)), _ -> true);
        readBack(text).ifPresent(tree -> remember(target.path(), 1, tree));
        return format;
    }

    private static Optional<Path> realPath(Path file) {
        try {
            return Files.isRegularFile(file) ? Optional.of(file.toRealPath()) : Optional.empty();
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
    }
}
