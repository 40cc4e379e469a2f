package sumi.command;

import sumi.board.Move;
import sumi.command.SessionCommand.Sequel;
import sumi.command.core.Words;
import sumi.command.reply.Played;
import sumi.game.GameCursor;
import sumi.game.WaitingMoves;
import sumi.render.CommandReporter;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Mode;
import sumi.session.Session;
import sumi.session.TypedGame;

/** The language of the console and the REPL: commands, bare moves and pasted games, and the engine's answers. */
public final class Conversation {
    private final Session session;
    private final Reporter screen;

    public Conversation(Session session, Reporter screen) {
        this.session = session;
        this.screen = screen;
    }

    /** Whether text of several lines is one game or board, rather than a command a line. */
    public static boolean isPaste(String text) {
        return text.lines().map(Words::verb).noneMatch(CommandTable.ALL::has);
    }

    /**
     * Carries out a line, and then the moves that are the engine's to make.
     *
     * @return false when it says to quit
     */
    public boolean execute(Request request) {
        if (lostOnTime(session, screen) && Move.tryParse(request.line()).isPresent()) {
            return true;
        }
        boolean wasOnClocks = session.clocks().followsGameRecord();
        Sequel sequel = carryOut(request);
        boolean ranOut = wasOnClocks && session.game().wasLostOnTime();
        if (sequel == Sequel.PLAY_ON && WaitingMoves.at(session.cursor()).isEmpty() && !ranOut) {
            playOn(request);
        }
        return sequel != Sequel.QUIT;
    }

    /** Ends the game, and says so, if the clock of the side to move has run out. */
    static boolean lostOnTime(Session session, Reporter screen) {
        boolean lost = session.endIfOutOfTime();
        if (lost) {
            String side = session.position().toMove().toString();
            screen.show(new PlainText("clock", side + " has lost on time. A move now goes on without clocks."));
        }
        return lost;
    }

    private Sequel carryOut(Request request) {
        String verb = request.verb();
        if (verb.isEmpty() || verb.startsWith("#")) {
            return Sequel.AWAIT_INPUT;
        }
        if (!CommandTable.ALL.has(verb) && TypedGame.resembles(request.line())) {
            enter(request.line());
            return Sequel.PLAY_ON;
        }
        Invocation invocation = CommandTable.ALL.parse(verb, request.arguments());
        Reporter reporter = new CommandReporter(screen, invocation.wantsJson());
        GameCursor before = session.cursor();
        Reply reply = invocation.run(session, request, reporter);
        reporter.show(takeBackIfStopped(reply, before, request));
        return invocation.sequel();
    }

    /** A refused command changes nothing for a script. A person would rather not type a long line again. */
    private void enter(String text) {
        if (screen.isInteractive()) {
            screen.show(EditCommands.report(TypedGame.enter(session, text, screen::warn)));
        } else {
            TypedGame.enterAllOrNone(session, text, screen::warn);
        }
    }

    /** A script may send a forced pass or leave it out, so only a person has it made for them. */
    private void playOn(Request request) {
        while (!request.stop().isStopped()) {
            session.runClock();
            GameCursor before = session.cursor();
            if (screen.isInteractive() && session.passIfForced()) {
                screen.show(new Remark(before.position().toMove() + " has no move and passes."));
            } else if (session.isEnginesTurn()) {
                Reply move = new PlayCommands.Go().run(session, request.notBefore(System.nanoTime()), screen);
                screen.show(takeBackIfStopped(move, before, request));
                if (!(move instanceof Played)) {
                    return;
                }
            } else {
                return;
            }
        }
        if (session.mode() == Mode.BOTH) {
            session.setMode(Mode.NONE);
        }
    }

    /** A script's {@code stop} means "move now", as in Edax; a person's Ctrl-C leaves the game as it was. */
    private Reply takeBackIfStopped(Reply reply, GameCursor before, Request request) {
        if (reply instanceof Played played && request.stop().isStopped() && screen.isInteractive()) {
            session.moveTo(before);
            session.clocks().stop();
            return new Remark("Stopped at " + played.line().move() + " (" + played.verdict()
                    + "). Type a move, or 'go' to think again.");
        }
        return reply;
    }
}
