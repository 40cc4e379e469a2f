package sumi.game.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Tag;
import sumi.game.format.pgn.PgnWriter;
import sumi.game.format.syntax.GameLimits;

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

    /** The formats that a file's extension can name. */
    public static final List<GameFormat> WITH_EXTENSION = List.of(GGF, SGF, PGN, TRANSCRIPT, OBF);

    /** The format that a file's extension names. */
    public static Optional<GameFormat> ofFile(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        return WITH_EXTENSION.stream()
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst();
    }

    /** The same, with GGF for any other name. */
    public static GameFormat forFile(Path path) {
        return ofFile(path).orElse(GGF);
    }

    /** For a menu. */
    public String label() {
        return this == TRANSCRIPT ? "Transcript" : this == OBF ? "Position (OBF)" : name();
    }

    public String extension() {
        return this == TRANSCRIPT ? "txt" : name().toLowerCase(Locale.ROOT);
    }

    /** Whether it holds variations and comments. */
    public boolean keepsAnnotations() {
        return this == SGF || this == EDAX_SGF || this == PGN;
    }

    /** Whether it holds this game's variations and comments. GGF has comments only. */
    public boolean holds(GameTree tree) {
        return keepsAnnotations() || !(this == GGF ? tree.root().hasVariations() : tree.isAnnotated());
    }

    /** What to tell a user whose variations or comments it leaves out. */
    public String annotationsNotice() {
        return (this == TRANSCRIPT ? "A transcript" : this)
                + (this == GGF ? " holds no variations" : " holds no variations or comments")
                + ", so they were left out. SGF and PGN keep them.";
    }

    /** The game without a final line end, which makes a file when added. All but SGF and PGN take one line. */
    public String write(Game game) {
        return switch (this) {
            case TRANSCRIPT -> Transcript.write(game);
            case OBF -> Problem.of(game.position(), List.of()).toObf();
            case GGF, SGF, EDAX_SGF, PGN -> write(GameTree.of(game));
        };
    }

    /** The whole tree if the format can hold it, and else its main line. */
    public String write(GameTree tree) {
        return switch (this) {
            case SGF -> GameLimits.readable(SgfWriter.write(tree, Tag::letters), tree);
            case EDAX_SGF -> GameLimits.readable(SgfWriter.write(tree, Move::toString), tree);
            case PGN -> GameLimits.readable(PgnWriter.write(tree), tree);
            case GGF -> GameLimits.readable(GgfWriter.write(tree), tree);
            case TRANSCRIPT, OBF -> write(tree.mainLine());
        };
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().replace('_', '-');
    }
}
