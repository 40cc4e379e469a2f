package sumi.command;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.Words;
import sumi.command.reply.VariationList;
import sumi.game.BoardTurn;
import sumi.game.GameCursor;
import sumi.game.Variation;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.render.PlainText;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** The commands that go through a game's variations and comments, and change them. */
final class TreeCommands {
    private TreeCommands() {}

    @Command(name = "goto", description = "Look at another move; a new move there starts a variation.")
    static final class GoTo implements SessionCommand {
        @Parameters(paramLabel = "MOVE", description = "Its number; +N or -N to step; or start, end or main.")
        private String target;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            GameCursor cursor = session.cursor();
            session.browse(
                    switch (target.toLowerCase(Locale.ROOT)) {
                        case "start" -> cursor.goTo(0);
                        case "end" -> cursor.goTo(Integer.MAX_VALUE);
                        case "main" -> cursor.backToMainLine();
                        default -> cursor.goTo(ply(cursor));
                    });
            return Reply.NONE;
        }

        private int ply(GameCursor cursor) {
            int number = Words.integer(target);
            boolean isStep = target.startsWith("+") || target.startsWith("-");
            return isStep
                    ? Math.clamp((long) cursor.ply() + number, 0, Integer.MAX_VALUE)
                    : cursor.line().afterMove(number).moves().size();
        }
    }

    @Command(name = "variations", aliases = "variation", description = "List the lines and comments, or go to line N.")
    static final class ShowVariations implements Query {
        @Parameters(paramLabel = "N", arity = "0..1", description = "The line's number in the list; 0 is the main one.")
        private @Nullable Integer number;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            GameCursor cursor = session.cursor();
            List<Variation> lines = Variation.allOf(cursor.tree());
            if (number == null) {
                return new VariationList(lines, cursor);
            }
            Variation chosen = lines.get(Require.inRange("the line", number, 0, lines.size() - 1));
            session.browse(
                    number == 0
                            ? cursor.backToMainLine()
                            : cursor.goTo(chosen.line().moves().subList(0, chosen.firstPly() + 1)));
            return Reply.NONE;
        }
    }

    @Command(name = "promote", description = "Make this variation the main line.")
    static final class Promote implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (!session.cursor().isInVariation()) {
                throw new BadInputException("this is the main line already");
            }
            session.browse(session.cursor().promote());
            return Reply.NONE;
        }
    }

    @Command(name = "delete", description = "Delete the last move and all that follows it.")
    static final class Delete implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.browse(session.cursor().deleteMove());
            return Reply.NONE;
        }
    }

    @Command(name = "comment", description = "Show or add to the comment on this position.")
    static final class Annotate implements SessionCommand {
        @Parameters(paramLabel = "TEXT", arity = "0..*", description = "Becomes a new line of the comment.")
        private List<String> words = List.of();

        @Option(names = "--clear", description = "Delete the comment, or replace it with TEXT.")
        private boolean clears;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (words.isEmpty() && !clears) {
                return new PlainText("comment", session.cursor().comment());
            }
            String kept = clears ? "" : session.cursor().comment() + "\n";
            session.browse(session.cursor().withComment(kept + String.join(" ", words)));
            return Reply.NONE;
        }
    }

    @Command(name = "rotate", description = "Rotate the game, or turn it to begin with f5.")
    static final class Rotate implements SessionCommand {
        @Parameters(
                paramLabel = "HOW",
                arity = "0..1",
                completionCandidates = Rotations.class,
                description = "${COMPLETION-CANDIDATES} (default: right).")
        private String how = "right";

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return turn(session, how, BoardTurn.ROTATIONS);
        }
    }

    @Command(name = "mirror", description = "Mirror the game.")
    static final class Mirror implements SessionCommand {
        @Parameters(
                paramLabel = "HOW",
                arity = "0..1",
                completionCandidates = Mirrors.class,
                description = "${COMPLETION-CANDIDATES} (default: horizontal).")
        private String how = "horizontal";

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return turn(session, how, BoardTurn.MIRRORS);
        }
    }

    static final class Rotations implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return BoardTurn.ROTATIONS.stream().map(BoardTurn::toString).iterator();
        }
    }

    static final class Mirrors implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return BoardTurn.MIRRORS.stream().map(BoardTurn::toString).iterator();
        }
    }

    private static Reply turn(Session session, String word, List<BoardTurn> choices) {
        BoardTurn turn = choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + word + "' is not one of "
                        + choices.stream().map(BoardTurn::toString).collect(joining(", "))));
        session.turn(turn.symmetryFor(session.cursor().line()));
        return Reply.NONE;
    }
}
