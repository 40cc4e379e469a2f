package sumi.practice.drill;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.BoardTurn;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.Tag;
import sumi.game.format.syntax.FileTags;
import sumi.io.BadInputException;
import sumi.practice.OpeningSource;
import sumi.render.Numbers;
import sumi.search.StopSignal;

/**
 * The user's own lines, with all their variations. Each position in which the user's side moves is an exercise, and
 * the moves that the lines have there are its answers. Positions are asked along the lines, the main one first.
 */
public final class RepertoireLines implements Topic {
    /** An exercise, and what the user wrote on its answers. */
    private record Entry(Exercise exercise, String note) {}

    private final Color side;
    private final boolean asksAll;
    private final Map<Exercise.Identity, Entry> entries;
    private final Set<Exercise.Identity> asked = new HashSet<>();

    /**
     * @param side the user's; if it is not given, the one that has fewer choices in the lines
     * @param asksAll whether to ask also the positions that are known and not due
     */
    public RepertoireLines(List<GameTree> lines, Optional<Color> side, boolean asksAll) {
        this.side = side.orElseGet(() -> choices(entries(lines, Color.WHITE)) < choices(entries(lines, Color.BLACK))
                ? Color.WHITE
                : Color.BLACK);
        this.asksAll = asksAll;
        this.entries = entries(lines, this.side);
        if (entries.isEmpty()) {
            throw new BadInputException("the repertoire has no move for " + this.side + " to find");
        }
    }

    /** The games of a file, folder or zip. A bad one refuses them all. */
    public static List<GameTree> read(String name, Consumer<String> warnings) {
        return OpeningSource.readTrees(name, warnings);
    }

    /** {@code The repertoire has 24 positions for White.} */
    public String describe() {
        return "The repertoire has " + Numbers.counted(entries.size(), "position") + " for " + side + ".";
    }

    @Override
    public boolean covers(Exercise exercise) {
        return exercise.position().toMove() == side && entries.containsKey(exercise.identity());
    }

    /** With the answers that the lines have now. */
    @Override
    public Question pose(Exercise exercise, Examiner examiner, StopSignal stop) {
        Entry entry = entries.getOrDefault(exercise.identity(), new Entry(exercise, ""));
        asked.add(exercise.identity());
        return examiner.pose(entry.exercise, stop).withNote(entry.note);
    }

    @Override
    public Optional<Question> next(Examiner examiner, DrillHistory history, StopSignal stop) {
        return entries.values().stream()
                .map(Entry::exercise)
                .filter(exercise -> !asked.contains(exercise.identity()) && (asksAll || !history.knows(exercise)))
                .findFirst()
                .map(exercise -> pose(exercise, examiner, stop));
    }

    private static long choices(Map<Exercise.Identity, Entry> entries) {
        return entries.values().stream()
                .map(Entry::exercise)
                .filter(exercise -> !BoardTurn.movesAlike(
                                exercise.position(), exercise.answers().getFirst())
                        .containsAll(exercise.answers()))
                .count();
    }

    private static Map<Exercise.Identity, Entry> entries(List<GameTree> lines, Color side) {
        Map<Exercise.Identity, Entry> entries = new LinkedHashMap<>();
        lines.forEach(tree -> collect(Game.startingAt(tree.recorded().start()), tree.root(), side, entries));
        entries.values()
                .removeIf(entry -> entry.exercise
                        .answers()
                        .containsAll(entry.exercise.position().legalMoves()));
        return entries;
    }

    private static void collect(Game game, MoveNode node, Color side, Map<Exercise.Identity, Entry> entries) {
        Position position = game.position();
        boolean isOwn = position.toMove() == side && position.mobility() != 0;
        for (MoveNode reply : node.replies()) {
            if (isOwn && isMarkedBad(reply)) {
                continue;
            }
            if (isOwn) {
                Entry entry = entry(game, reply);
                entries.merge(entry.exercise.identity(), entry, RepertoireLines::joined);
            }
            collect(game.play(reply.move()), reply, side, entries);
        }
    }

    /** A move of one's own with a question mark is there as a warning. */
    private static boolean isMarkedBad(MoveNode move) {
        return FileTags.ofMove(Tag.Format.SGF, move.tags()).stream()
                .anyMatch(tag -> tag.name().equals("BM"));
    }

    private static Entry entry(Game game, MoveNode answer) {
        Exercise exercise = new Exercise(
                Exercise.Kind.REPERTOIRE,
                game.position(),
                game.lastSquare(),
                OpeningLines.origin(game),
                BoardTurn.movesAlike(game.position(), answer.move()));
        return new Entry(exercise, answer.comment());
    }

    /** Another line may reach the position turned. */
    private static Entry joined(Entry first, Entry other) {
        Exercise own = first.exercise;
        Symmetry toCanonical = Symmetry.canonical(other.exercise.position());
        Symmetry toOwn = Symmetry.canonical(own.position()).inverse();
        List<Move> answers = Stream.concat(
                        own.answers().stream(),
                        other.exercise.answers().stream()
                                .map(toCanonical::apply)
                                .map(toOwn::apply))
                .distinct()
                .toList();
        String note = first.note.contains(other.note) ? first.note : (first.note + "\n" + other.note).strip();
        return new Entry(new Exercise(own.kind(), own.position(), own.last(), own.origin(), answers), note);
    }
}
