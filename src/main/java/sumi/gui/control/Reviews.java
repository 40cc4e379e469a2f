package sumi.gui.control;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;

/** The reviews of a game's lines: those made in the window, and those that its tree holds. */
final class Reviews {
    private final List<ReviewResults> made = new ArrayList<>();
    private @Nullable Saved saved;

    /** Reading a tree's verdicts is too slow to do for every view, so the last reading is kept. */
    private record Saved(GameTree tree, Game line, List<ReviewResults> results) {}

    ReviewResults start(Game line) {
        made.add(new ReviewResults(line));
        return made.getLast();
    }

    /** Of those that have judged the most of the cursor's line, the latest. */
    ReviewResults at(GameCursor cursor) {
        return Stream.concat(made.reversed().stream(), saved(cursor).stream())
                .max(Comparator.comparingInt(review -> review.judgedIn(cursor.line())))
                .orElseThrow();
    }

    void turn(Symmetry symmetry) {
        made.replaceAll(review -> review.turned(symmetry));
    }

    void clear() {
        made.clear();
    }

    private List<ReviewResults> saved(GameCursor cursor) {
        GameTree tree = cursor.tree();
        if (saved == null || !saved.tree.equals(tree) || !saved.line.equals(cursor.line())) {
            saved = new Saved(
                    tree,
                    cursor.line(),
                    Stream.of(tree.mainLine(), cursor.line())
                            .distinct()
                            .map(line -> ReviewResults.savedIn(tree, line))
                            .toList());
        }
        return saved.results;
    }
}
