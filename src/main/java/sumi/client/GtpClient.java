package sumi.client;

import static sumi.client.EngineProcess.quote;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.client.EngineFailure.FailureKind;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.search.TimeControl;

/** Speaks GTP 2 to an engine. */
final class GtpClient implements EngineClient {
    private record GtpResponse(boolean accepted, String text) {}

    private final EngineCommand command;
    private final EngineProcess process;
    private final Duration timeout;
    private Color toMove = Color.BLACK;

    /** The standard has whole seconds only, but short clocks need the fractions, so they are tried first. */
    private boolean takesFractions = true;

    GtpClient(EngineCommand command, Duration timeout, Consumer<String> log) {
        this.command = command;
        this.process = new EngineProcess(command, false, log);
        this.timeout = timeout;
    }

    @Override
    public void connect() throws EngineFailure {
        // Engines that play only Othello may know neither command.
        ask("set_game Othello", timeout);
        ask("boardsize 8", timeout);
    }

    @Override
    public Optional<String> name() throws EngineFailure {
        return Optional.of(ask("name", timeout)).filter(GtpResponse::accepted).map(GtpResponse::text);
    }

    @Override
    public void setLevel(int level) throws EngineFailure {
        useExtension("level " + level, "GTP has no standard way to set a level, so put it in the engine's command");
    }

    @Override
    public void tune(String settings) throws EngineFailure {
        useExtension("tune " + settings, "only a Sumi with the same numbers can be tuned");
    }

    @Override
    public void setGame(Game game, TimeControl clock) throws EngineFailure {
        Position start = game.start();
        require("clear_board", timeout);
        if (!start.equals(Position.START)) {
            useExtension("setboard " + start, "GTP has no standard way to set a board, so give openings as moves");
        }
        toMove = start.toMove();
        for (Move move : game.moves()) {
            play(move);
        }
        if (clock instanceof TimeControl.WholeGame whole) {
            sendTime("time_settings ", whole.remaining(), " 0 0", RoundingMode.CEILING);
        } else if (clock instanceof TimeControl.PerMove perMove) {
            sendTime("time_settings 0 ", perMove.time(), " 1", RoundingMode.CEILING);
        }
    }

    @Override
    public void play(Move move) throws EngineFailure {
        String request = "play " + side() + " " + move;
        if (move.isPass()) {
            // Some engines need to hear of a pass, and others refuse it because they have passed by themselves.
            ask(request, timeout);
        } else {
            require(request, timeout);
        }
        toMove = toMove.opponent();
    }

    @Override
    public TimedMove chooseMove(TimeControl clock, Duration patience) throws EngineFailure {
        if (clock instanceof TimeControl.WholeGame whole) {
            sendTime("time_left " + side() + " ", whole.remaining(), " 0", RoundingMode.FLOOR);
        }
        String text = require("genmove " + side(), patience);
        Duration time = process.sinceRequest();
        if (text.equalsIgnoreCase("resign")) {
            throw process.failure(FailureKind.RESIGNATION, "resigned");
        }
        toMove = toMove.opponent();
        return new TimedMove(
                Move.tryParse(text)
                        .orElseThrow(() -> process.failure(FailureKind.PROTOCOL, quote(text) + " is not a move")),
                time);
    }

    @Override
    public void close() {
        process.close();
    }

    private String side() {
        return toMove == Color.BLACK ? "b" : "w";
    }

    /** Clocks are optional in GTP: an engine that refuses them is timed all the same. */
    private void sendTime(String before, Duration time, String after, RoundingMode toWhole) throws EngineFailure {
        BigDecimal seconds = BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros();
        if (takesFractions && seconds.scale() > 0) {
            takesFractions =
                    ask(before + seconds.toPlainString() + after, timeout).accepted();
            if (takesFractions) {
                return;
            }
        }
        ask(before + seconds.setScale(0, toWhole).toPlainString() + after, timeout);
    }

    private void useExtension(String request, String advice) throws EngineFailure {
        if (!ask(request, timeout).accepted()) {
            throw new BadInputException(quote(command.line()) + " refused " + quote(request) + ": " + advice);
        }
    }

    private String require(String request, Duration patience) throws EngineFailure {
        GtpResponse answer = ask(request, patience);
        if (!answer.accepted()) {
            throw process.failure(FailureKind.PROTOCOL, "refused " + quote(request) + " with " + quote(answer.text()));
        }
        return answer.text();
    }

    /** Returns an answer's first line. A banner or chatter before it is skipped. */
    private GtpResponse ask(String request, Duration patience) throws EngineFailure {
        process.send(request);
        String first;
        do {
            first = process.receive(patience);
        } while (!first.startsWith("=") && !first.startsWith("?"));
        String rest;
        do {
            rest = process.receive(patience);
        } while (!rest.isEmpty());
        return new GtpResponse(first.startsWith("="), first.substring(1).strip());
    }
}
