package sumi.game.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Move;
import sumi.game.Game;
import sumi.io.AtomicFile;

/** The formats that games are written in. */
public enum GameFormat {
    TRANSCRIPT,
    GGF,
    SGF,
    PGN,
    /** Only the last position. */
    OBF,
    /** SGF with squares as {@code f5}, the only spelling that Edax reads. */
    EDAX_SGF;

    /** The format that a file's extension names: {@code .txt} for a transcript, else the format's own name. */
    public static Optional<GameFormat> ofFile(Path path) {
        String name = path.toString().toUpperCase(Locale.ROOT);
        for (GameFormat format : List.of(TRANSCRIPT, GGF, SGF, PGN, OBF)) {
            if (name.endsWith(format == TRANSCRIPT ? ".TXT" : "." + format.name())) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** The game without a final line end, which makes a file when added. All but SGF and PGN take one line. */
    public String write(Game game) {
        return switch (this) {
            case TRANSCRIPT -> Transcript.write(game);
            case GGF -> Ggf.write(game);
            case SGF -> Sgf.write(game, Sgf::letters);
            case EDAX_SGF -> Sgf.write(game, Move::toString);
            case PGN -> PgnWriter.write(game);
            case OBF -> Problem.of(game.position(), List.of()).toObf();
        };
    }

    /** Writes the game to a file, atomically. */
    public void save(Game game, Path path) {
        AtomicFile.writeString(path, write(game) + "\n");
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().replace('_', '-');
    }
}
