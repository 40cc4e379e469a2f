package sumi.game.format.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.io.BadInputException;

/** Adds variations and comments to a main line, as a reader goes through the game's text again from its start. */
public final class TreeBuilder {
    /** Of a game's text, beyond which its variations and comments are not read. */
    public static final int MAX_CHARACTERS = 1_000_000;

    /** A line that is being read, and where it stood before its last move. */
    private record Place(GameBuilder line, GameBuilder beforeLastMove) {}

    private final Deque<Place> outer = new ArrayDeque<>();
    private final Map<List<Move>, StringJoiner> comments = new HashMap<>();
    private Place place;
    private GameTree tree;

    public TreeBuilder(Game mainLine) {
        tree = GameTree.of(mainLine);
        place = startingFrom(new GameBuilder(mainLine.start()));
    }

    public static BadInputException tooLarge() {
        return new BadInputException("its variations and comments take more than a million characters");
    }

    /** Has {@code move} play on the current line. */
    public void play(Consumer<GameBuilder> move) {
        GameBuilder next = place.line.copy();
        try {
            move.accept(next);
        } catch (BadInputException e) {
            throw e.at("in a variation");
        }
        place = new Place(next, place.line);
        tree = tree.with(next.build(GameInfo.NONE));
    }

    /** Adds to the comment on the current position. */
    public void comment(String text) {
        comments.computeIfAbsent(place.line.moves(), _ -> new StringJoiner("\n"))
                .add(text);
    }

    /** Opens a variation that goes on from here, as SGF's do. */
    public void openContinuation() {
        outer.push(place);
    }

    /** Opens a variation that replaces the last move, as PGN's do. */
    public void openAlternative() {
        outer.push(place);
        place = startingFrom(place.beforeLastMove);
    }

    public void closeVariation() {
        place = outer.pop();
    }

    public GameTree tree() {
        comments.forEach((path, text) -> tree = tree.withComment(path, text.toString()));
        return tree;
    }

    private static Place startingFrom(GameBuilder line) {
        return new Place(line, line);
    }
}
