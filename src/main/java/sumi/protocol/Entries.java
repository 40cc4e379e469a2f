package sumi.protocol;

import java.util.List;
import java.util.stream.Stream;
import sumi.puzzle.command.PuzzleCommands;

/** The entries of the command table, in the order of the help. */
final class Entries {
    /** These serve every front end. */
    static final List<Class<?>> EXTRAS = join(
            List.of(
                    StudyCommands.Hint.class,
                    StudyCommands.Solve.class,
                    StudyCommands.Eval.class,
                    StudyCommands.CountLeaves.class,
                    BoardCommands.SetBoard.class,
                    BoardCommands.GetBoard.class,
                    SessionCommands.Level.class,
                    SessionCommands.Stop.class),
            PuzzleCommands.ALL);

    /** GTP and NBoard have their own words for playing a game. */
    private static final List<Class<?>> PLAYING = List.of(
            BoardCommands.Init.class,
            PlayCommands.Play.class,
            PlayCommands.Go.class,
            PlayCommands.Undo.class,
            PlayCommands.Redo.class,
            SessionCommands.SetMode.class,
            SessionCommands.MoveTime.class,
            BoardCommands.Show.class,
            BoardCommands.Moves.class,
            BoardCommands.Load.class,
            BoardCommands.Save.class);

    static final List<Class<?>> ALL =
            join(join(PLAYING, EXTRAS), List.of(SessionCommands.ShowHelp.class, SessionCommands.Quit.class));

    private Entries() {}

    private static List<Class<?>> join(List<Class<?>> first, List<Class<?>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
