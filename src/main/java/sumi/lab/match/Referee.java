package sumi.lab.match;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.client.EngineClient;
import sumi.client.EngineFailure;
import sumi.client.TimedMove;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.lab.match.Forfeit.ForfeitCause;
import sumi.search.TimeControl;

/** Runs one game: keeps the board and the clocks, makes forced passes, and trusts nothing that an engine says. */
final class Referee {
    /** A time a move is only a target for many engines, so only a gross overrun loses. */
    private static final int OVERRUN_FACTOR = 5;

    private static final Duration LEAST_OVERRUN = Duration.ofSeconds(5);

    private final Fixture fixture;
    private final EntrantProcess black;
    private final EntrantProcess white;
    private final Duration timeout;
    private final int openingPlies;
    private Game game;

    /** The side that was last spoken to, and so is to blame for a failure. */
    private Color addressed = Color.BLACK;

    Referee(Fixture fixture, Game opening, List<EntrantProcess> processes, List<String> names, Duration timeout) {
        this.fixture = fixture;
        this.black = processes.get(fixture.engine(Color.BLACK));
        this.white = processes.get(fixture.engine(Color.WHITE));
        this.timeout = timeout;
        this.openingPlies = opening.moves().size();
        String today = LocalDate.now(ZoneId.systemDefault()).toString();
        this.game = opening.withInfo(GameInfo.of(
                        names.get(fixture.engine(Color.BLACK)),
                        names.get(fixture.engine(Color.WHITE)),
                        "sumi match",
                        today)
                .withClocks(gameClock(black), gameClock(white)));
    }

    PlayedGame play() {
        Forfeit forfeit = null;
        try {
            for (Color side : Color.values()) {
                address(side).setGame(game, clock(side));
            }
            while (forfeit == null && !game.position().isOver()) {
                forfeit = playMove(game.position().toMove());
            }
        } catch (EngineFailure e) {
            forfeit = Forfeit.of(e);
        }
        if (forfeit != null) {
            penalize(addressed, forfeit.reason());
        }
        return new PlayedGame(fixture, game, openingPlies, forfeit);
    }

    private @Nullable Forfeit playMove(Color mover) throws EngineFailure {
        if (game.position().mustPass()) {
            address(mover).play(Move.PASS);
            accept(mover, Move.PASS, Duration.ZERO);
            return null;
        }
        TimeControl clock = clock(mover);
        Duration allowed = allowance(clock);
        TimedMove choice;
        try {
            choice = address(mover).chooseMove(clock, allowed);
        } catch (EngineFailure e) {
            if (e.kind() == EngineFailure.FailureKind.HANG && !(clock instanceof TimeControl.Unlimited)) {
                return new Forfeit(ForfeitCause.TIME, String.valueOf(e.getMessage()));
            }
            throw e;
        }
        if (!game.position().isLegal(choice.move())) {
            return new Forfeit(ForfeitCause.ILLEGAL, "played " + choice.move() + " in " + game.position());
        }
        accept(mover, choice.move(), choice.time());
        return null;
    }

    private void accept(Color mover, Move move, Duration time) throws EngineFailure {
        game = game.play(move, time);
        if (!game.position().isOver()) {
            address(mover.opponent()).play(move);
        }
    }

    private void penalize(Color loser, ForfeitCause reason) {
        Result.Ending ending = reason == ForfeitCause.TIME ? Result.Ending.TIMEOUT : Result.Ending.RESIGNATION;
        game = game.withInfo(game.info().withResult(Result.wonBy(loser.opponent(), ending)));
        process(loser).close();
    }

    private Duration allowance(TimeControl clock) {
        return switch (clock) {
            case TimeControl.WholeGame whole -> whole.remaining();
            case TimeControl.PerMove move ->
                Collections.max(List.of(move.time().multipliedBy(OVERRUN_FACTOR), LEAST_OVERRUN));
            default -> timeout;
        };
    }

    private TimeControl clock(Color side) {
        return game.clockLeft(side)
                .<TimeControl>map(left -> new TimeControl.WholeGame(left.time(), left.increment()))
                .orElse(process(side).entrant().clock());
    }

    private EngineClient address(Color side) throws EngineFailure {
        addressed = side;
        return process(side).client();
    }

    private EntrantProcess process(Color side) {
        return side == Color.BLACK ? black : white;
    }

    private static @Nullable Clock gameClock(EntrantProcess process) {
        return process.entrant().clock() instanceof TimeControl.WholeGame whole
                ? new Clock(whole.remaining(), whole.increment())
                : null;
    }
}
