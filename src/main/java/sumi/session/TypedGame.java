package sumi.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.LineEdit;
import sumi.game.Result;
import sumi.game.WaitingMoves;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.io.BadInputException;
import sumi.io.Input;

/**
 * Text that a user types or pastes into a session: a move, a list of moves, a board or a whole game. Moves continue the
 * game if they can, and anything else replaces it.
 */
public final class TypedGame {
    private static final Pattern MOVES = Pattern.compile("(?i)(\\d{1,3}[.)]?\\s*)?[a-h][1-8]");
    private static final Pattern GAME_OR_BOARD =
            Pattern.compile("(?i)(\\d+\\s+)?([(\\[{<]|[-._XO*BW]{8})|https?://|0x");

    /** Fewer moves that do not fit the game are likely a typing error, which must not change that game. */
    private static final int SHORT_LINE = 4;

    /** So many moves that open a game are meant as one, however early they go wrong. */
    private static final int LONG_LINE = 10;

    private TypedGame() {}

    public static boolean resembles(String text) {
        return isMoves(text) || GAME_OR_BOARD.matcher(text).lookingAt() || text.contains("\n");
    }

    /** Whether the text would be played in the session's game, rather than replace it. */
    public static boolean continuesGame(Session session, String text) {
        return isMoves(text.strip()) && !opensAnotherGame(session.position(), text.strip());
    }

    /** For a person: a long line with a bad move is played up to that, and the rest waits. */
    public static LineEdit enter(Session session, String text) {
        return enter(session, text.strip(), _ -> {});
    }

    /** The same, with the reader's warnings. */
    public static LineEdit enter(Session session, String text, Consumer<String> warnings) {
        if (continuesGame(session, text)) {
            return play(session, text);
        }
        try {
            begin(session, text, warnings);
            return LineEdit.whole(session.cursor());
        } catch (BadInputException fault) {
            WrittenGame.Replay replay = BrokenGame.behind(fault)
                    .map(WrittenGame::replay)
                    .filter(found -> !found.rest().isEmpty())
                    .orElseThrow(() -> fault);
            session.begin(replay.game());
            return leaveWaiting(session, replay);
        }
    }

    /** For a script: takes all of the text or, if a move is refused, none. */
    public static void enterAllOrNone(Session session, String text, Consumer<String> warnings) {
        if (continuesGame(session, text)) {
            playAllOrNone(session, text);
        } else {
            begin(session, text, warnings);
        }
    }

    /** As {@link #enter}, for moves that must continue the game. Where others wait, these take their place. */
    public static LineEdit play(Session session, String text) {
        WrittenGame typed = written(session.position(), text);
        LineEdit edit = play(session, text, typed.moves());
        Result result = typed.info().result();
        if (result != null && !Result.onBoard(session.position()).equals(Optional.of(result))) {
            // A count that the board does not show helps to repair the game.
            session.moveTo(session.cursor().withResult(result));
        }
        return new LineEdit(session.cursor(), edit.waiting(), edit.fault());
    }

    private static LineEdit play(Session session, String text, List<WrittenMove> moves) {
        WrittenGame.Replay replay =
                WrittenGame.of(session.game()).followedBy(moves).replay();
        if (moves.size() < SHORT_LINE && !replay.rest().isEmpty()) {
            throw new BadInputException(replay.fault() + adviceOnShortLine(session));
        }
        if (!moves.isEmpty() && !WaitingMoves.at(session.cursor()).isEmpty()) {
            LineEdit edit = LineEdit.resume(session.cursor(), moves);
            session.moveTo(edit.cursor());
            return edit;
        }
        if (replay.rest().isEmpty()) {
            playAllOrNone(session, text);
            return LineEdit.whole(session.cursor());
        }
        List<Move> legal = replay.game().moves();
        session.play(legal.subList(Math.min(session.cursor().ply(), legal.size()), legal.size()));
        return leaveWaiting(session, replay);
    }

    public static void playAllOrNone(Session session, String text) {
        Optional<Move> only = Move.tryParse(text);
        if (only.isPresent()) {
            session.play(only.get());
            return;
        }
        List<Move> moves = GameReader.parse(from(session.position(), text)).moves();
        if (moves.isEmpty()) {
            throw new BadInputException("there is no move to play in '" + text + "'");
        }
        session.play(moves);
    }

    private static boolean isMoves(String text) {
        return Move.tryParse(text).isPresent() || MOVES.matcher(text).lookingAt();
    }

    /** Whether the moves go further from the usual start than from here. */
    private static boolean opensAnotherGame(Position here, String text) {
        if (MOVES.matcher(text).results().count() < SHORT_LINE) {
            return false;
        }
        WrittenGame line = written(here, text);
        WrittenGame game = GameReader.written(text);
        int continued = line.legalMoves();
        int opened = game.legalMoves();
        if (game.moves().size() < line.moves().size() && game.replay().rest().isEmpty()) {
            // A game a line, of which the first is taken.
            return continued < line.moves().size();
        }
        return opened > continued && (opened >= SHORT_LINE || game.moves().size() >= LONG_LINE);
    }

    private static WrittenGame written(Position here, String moves) {
        return Move.tryParse(moves).filter(Move::isPass).isPresent()
                ? WrittenGame.of(Game.startingAt(here))
                : GameReader.written(from(here, moves));
    }

    private static String from(Position here, String moves) {
        return here + " " + moves.replace('\n', ' ');
    }

    private static void begin(Session session, String text, Consumer<String> warnings) {
        session.begin(ParsedGameReader.read(Input.of(text).warning(warnings), 1).tree());
    }

    private static LineEdit leaveWaiting(Session session, WrittenGame.Replay replay) {
        session.moveTo(WaitingMoves.put(session.cursor(), replay.rest()));
        return new LineEdit(session.cursor(), replay.rest(), replay.fault());
    }

    /** Someone who moves for both sides may be copying a scoresheet. */
    private static String adviceOnShortLine(Session session) {
        boolean copies = session.mode() == Mode.NONE && session.game().moves().size() >= SHORT_LINE;
        return copies ? "; if a scoresheet has it, type the rest on one line, and then 'repair'" : "";
    }
}
