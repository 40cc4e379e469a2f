package sumi.protocol;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.search.Line;
import sumi.search.SearchResult;

/** The commands that make moves and take them back. */
final class PlayCommands {
    private PlayCommands() {}

    @Command(name = "play", description = "Play moves, such as f5d6c3.")
    static final class Play implements GameCommand {
        @Parameters(paramLabel = "MOVES", arity = "1..*", description = "Forced passes may be left out.")
        private List<String> moves;

        /** Plays all the moves or, if one is refused, none. */
        static History onto(History history, String moves) {
            History after = history;
            for (Move move : read(history.game().position(), moves)) {
                after = after.play(move);
            }
            return after;
        }

        private static List<Move> read(Position position, String moves) {
            Optional<Move> only = Move.tryParse(moves);
            if (only.isPresent()) {
                return List.of(only.get());
            }
            List<Move> list =
                    GameReader.parse(position + " " + moves.replace('\n', ' ')).moves();
            if (list.isEmpty()) {
                throw new BadInputException("there is no move to play in '" + moves + "'");
            }
            return list;
        }

        @Override
        public Reply run(Context context) {
            context.session().setHistory(onto(context.session().history(), String.join(" ", moves)));
            return Text.NONE;
        }
    }

    @Command(name = "go", description = "Let Sumi make this move.")
    static final class Go implements GameCommand {
        @Override
        public Reply run(Context context) {
            Session session = context.session();
            Position position = context.position();
            if (position.isOver()) {
                throw new BadInputException("the game is over");
            }
            SearchResult result = session.chooseMove(
                    position,
                    context.request(),
                    sofar -> sofar.best().map(Played::new).ifPresent(context.progress()));
            Line line = result.lines().getFirst();
            session.setHistory(session.history().play(line.move()));
            session.charge(position, context.request());
            return new Played(line);
        }
    }

    @Command(name = "undo", description = "Take back your last move.")
    static final class Undo implements GameCommand {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many (default: 1).")
        private int count = 1;

        @Override
        public Reply run(Context context) {
            return travel(context.session(), count, History::canUndo, History::undo, "undo");
        }
    }

    @Command(name = "redo", description = "Play again what was taken back.")
    static final class Redo implements GameCommand {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many moves (default: 1).")
        private int count = 1;

        @Override
        public Reply run(Context context) {
            return travel(context.session(), count, History::canRedo, History::redo, "redo");
        }
    }

    /** Steps through the game until the user has had a move to choose {@code count} times, or the game ends. */
    private static Reply travel(
            Session session, int count, Predicate<History> canStep, UnaryOperator<History> step, String verb) {
        History history = session.history();
        if (!canStep.test(history)) {
            throw new BadInputException("there is nothing to " + verb);
        }
        for (int left = Require.atLeast("the number of moves", count, 1); left > 0 && canStep.test(history); ) {
            history = step.apply(history);
            left -= isUsersChoice(history.game().position(), session.mode()) ? 1 : 0;
        }
        session.setHistory(history);
        return Text.NONE;
    }

    private static boolean isUsersChoice(Position position, Mode mode) {
        return !position.mustPass() && (mode == Mode.BOTH || !mode.enginePlays(position.toMove()));
    }
}
