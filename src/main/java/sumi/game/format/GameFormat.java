package sumi.game.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.format.pgn.PgnWriter;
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

    /** Whether it holds variations and comments. */
    public boolean keepsAnnotations() {
        return this == SGF || this == EDAX_SGF || this == PGN;
    }

    /** What to tell a user whose variations or comments it leaves out. */
    public String annotationsNotice() {
        return (this == TRANSCRIPT ? "A transcript" : this)
                + " holds no variations or comments, so they were left out. SGF and PGN keep them.";
    }

    /** The game without a final line end, which makes a file when added. All but SGF and PGN take one line. */
    public String write(Game game) {
        return switch (this) {
            case TRANSCRIPT -> Transcript.write(game);
            case GGF -> Ggf.write(game);
            case OBF -> Problem.of(game.position(), List.of()).toObf();
            case SGF, EDAX_SGF, PGN -> write(GameTree.of(game));
        };
    }

    /** The whole tree if the format can hold it, and else its main line. */
    public String write(GameTree tree) {
        return switch (this) {
            case SGF -> SgfWriter.write(tree, SgfWriter::letters);
            case EDAX_SGF -> SgfWriter.write(tree, Move::toString);
            case PGN -> PgnWriter.write(tree);
            case TRANSCRIPT, GGF, OBF -> write(tree.mainLine());
        };
    }

    /** Writes the game to a file, atomically. */
    public void save(Game game, Path path) {
        save(GameTree.of(game), path);
    }

    public void save(GameTree tree, Path path) {
        AtomicFile.writeString(path, write(tree) + "\n");
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().replace('_', '-');
    }
}
