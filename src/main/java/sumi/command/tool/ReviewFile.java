package sumi.command.tool;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sumi.analysis.ReviewedGame;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.save.GameExport;
import sumi.game.format.save.GameSaver;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Overwrite;
import sumi.render.Numbers;
import sumi.render.Reporter;

/** Where {@code analyze --save} puts games with their reviews. The work that each method takes hands it the reviews. */
record ReviewFile(Path path, Overwrite overwrite, Reporter reporter) {
    ReviewFile {
        if (!GameFormat.forFile(path).keepsAnnotations()) {
            throw new BadInputException("--save " + path + ": only .sgf and .pgn files hold a review");
        }
    }

    /** For the file that the games came from. Each is saved as soon as it is reviewed, and all else stays as it is. */
    void update(Consumer<Consumer<ReviewedGame>> work) {
        List<Long> saved = new ArrayList<>();
        work.accept(done -> {
            if (!done.wasSaved()) {
                unlessRefused(done::tree).ifPresent(tree -> {
                    GameSaver saver = new GameSaver();
                    saver.remember(path, done.number(), done.source().tree());
                    saver.save(GameCursor.atEndOf(tree), path, Optional.of(GameFormat.forFile(path)), overwrite);
                    saved.add(done.number());
                });
            }
        });
        if (!saved.isEmpty()) {
            announce(saved.size());
        }
    }

    /** For another file. If that would lose anything, it is refused before the work. */
    void write(List<FileRecord.Good<ParsedGame>> games, Consumer<Consumer<ReviewedGame>> work) {
        GameExport export = new GameExport(path, GameFormat.forFile(path), overwrite);
        List<GameTree> before = new ArrayList<>();
        List<Long> sound = new ArrayList<>();
        for (FileRecord.Good<ParsedGame> game : games) {
            unlessRefused(game.value()::tree).ifPresent(tree -> {
                before.add(tree);
                sound.add(game.number());
            });
        }
        export.checkReviewed(before);
        List<GameTree> reviewed = new ArrayList<>();
        work.accept(done -> {
            if (sound.contains(done.number())) {
                reviewed.add(done.tree());
            }
        });
        if (!reviewed.isEmpty()) {
            export.writeReviewed(reviewed);
            announce(reviewed.size());
        }
    }

    /** A game with a bad variation is not saved, since that would be lost. */
    private Optional<GameTree> unlessRefused(Supplier<GameTree> tree) {
        try {
            return Optional.of(tree.get());
        } catch (BadInputException fault) {
            reporter.refuse(fault);
            return Optional.empty();
        }
    }

    private void announce(int count) {
        reporter.summarize("Saved " + Numbers.counted(count, "review") + " to " + path + ".");
    }
}
