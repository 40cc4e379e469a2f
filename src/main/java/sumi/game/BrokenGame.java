package sumi.game;

import java.util.Optional;
import java.util.function.UnaryOperator;
import sumi.io.BadInputException;

/** The cause of a fault in a game's moves. It carries all that was written, so that the game can still be repaired. */
@SuppressWarnings("serial")
public final class BrokenGame extends RuntimeException {
    /** Ends the message of each such fault. */
    public static final String ADVICE = "; 'repair' finds what was played";

    private final WrittenGame written;

    private BrokenGame(WrittenGame written) {
        super(null, null, false, false);
        this.written = written;
    }

    public static BadInputException fault(String cause, WrittenGame written) {
        return new BadInputException(cause + ADVICE, new BrokenGame(written));
    }

    /** The game that a reader refused, if it was for its moves. */
    public static Optional<WrittenGame> behind(BadInputException fault) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof BrokenGame broken) {
                return Optional.of(broken.written);
            }
        }
        return Optional.empty();
    }

    /** The same fault, with other details for the game behind it. */
    public static BadInputException withInfo(BadInputException fault, UnaryOperator<GameInfo> change) {
        return behind(fault)
                .map(game -> new WrittenGame(game.start(), game.moves(), change.apply(game.info())))
                .map(game -> new BadInputException(String.valueOf(fault.getMessage()), new BrokenGame(game)))
                .orElse(fault);
    }
}
