package sumi.protocol;

import java.io.PrintWriter;
import java.util.List;
import sumi.board.Move;
import sumi.board.Position;

/** The language of the console and the REPL: commands, bare moves and pasted games, and the engine's answers. */
public final class Conversation {
    private final Session session;
    private final Screen screen;

    /** Draws a reply as its line of JSON. */
    private record AsJson(Reply reply) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            reply.writeJson(json);
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            JsonLine.write(out, reply::writeJson);
            out.println();
        }
    }

    public Conversation(Session session, Screen screen) {
        this.session = session;
        this.screen = screen;
    }

    /** Whether text of several lines is one game or board, rather than a command a line. */
    public static boolean isPaste(String text) {
        return text.lines().noneMatch(Conversation::isCommand);
    }

    /**
     * Carries out a line, and then the moves that are the engine's to make.
     *
     * @return false when it says to quit
     */
    public boolean execute(Request request) {
        String verb = request.verb();
        if (verb.isEmpty() || verb.startsWith("#")) {
            return true;
        }
        if (!CommandTable.ALL.has(verb) && Paste.resembles(request.line())) {
            Paste.into(session, request.line());
            continueGame(request);
            return true;
        }
        List<String> words = request.words();
        CommandTable.Invocation invocation = CommandTable.ALL.parse(verb, words.subList(1, words.size()));
        History before = session.history();
        Reply reply = invocation.run(session, request, screen::showProgress);
        present(invocation.wantsJson() ? new AsJson(reply) : reply, before, request);
        switch (invocation.command()) {
            case SessionCommands.Quit _ -> {
                return reply instanceof Help;
            }
            case PlayCommands.Undo _, PlayCommands.Redo _ -> {}
            case SessionCommands.SetMode _, BoardCommands.Init _ -> continueGame(request);
            default -> {
                if (!session.history().equals(before)) {
                    continueGame(request);
                }
            }
        }
        return true;
    }

    private static boolean isCommand(String line) {
        return CommandTable.ALL.has(Words.verb(line));
    }

    private void continueGame(Request request) {
        while (!session.position().isOver() && !request.stop().isStopped()) {
            Position position = session.position();
            if (position.mustPass() && screen.isInteractive()) {
                session.setHistory(session.history().play(Move.PASS));
                screen.show(new Remark(position.toMove() + " has no move and passes."));
            } else if (session.mode().enginePlays(position.toMove())) {
                History before = session.history();
                Request forMove = request.notBefore(System.nanoTime());
                Reply move = new PlayCommands.Go().run(new GameCommand.Context(session, forMove, screen::showProgress));
                present(move, before, request);
            } else {
                return;
            }
        }
        if (request.stop().isStopped() && session.mode() == Mode.BOTH) {
            session.setMode(Mode.NONE);
        }
    }

    /** A script's {@code stop} means "move now", as in Edax; a person's Ctrl-C leaves the game as it was. */
    private void present(Reply reply, History before, Request request) {
        if (reply instanceof Played played && request.stop().isStopped() && screen.isInteractive()) {
            session.setHistory(before);
            screen.show(new Remark("Stopped at " + played.line().move() + " (" + played.verdict()
                    + "). Type a move, or 'go' to think again."));
        } else if (screen.isInteractive() || !(reply instanceof Remark)) {
            screen.show(reply);
        }
    }
}
