package sumi.lab.match;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sumi.game.format.GameFormat;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;

/** The file that a match's games are written to at its end. */
public final class GameExport {
    private final Path path;

    /** Refuses a bad path now, and not after hours of games. {@code inUse} are the files that the match reads. */
    public GameExport(Path path, List<Path> inUse) {
        Path target = path.toAbsolutePath().normalize();
        if (Files.isDirectory(target) || !Files.isDirectory(target.resolveSibling(""))) {
            throw new BadInputException("cannot write " + path + ": it is not a file in an existing directory");
        }
        AtomicFile.requireWritable(path);
        if (inUse.stream().anyMatch(other -> other.toAbsolutePath().normalize().equals(target))) {
            throw new BadInputException("--export would overwrite " + path + ", which the match itself uses");
        }
        this.path = path;
    }

    /** Writes the games in order, in the format that the file's extension names, or else as GGF. */
    public void write(Standings standings) {
        GameFormat format = GameFormat.ofFile(path).orElse(GameFormat.GGF);
        AtomicFile.writeText(path, out -> {
            for (PlayedGame played : standings.games()) {
                out.write(format.write(played.game()) + "\n");
            }
        });
    }
}
