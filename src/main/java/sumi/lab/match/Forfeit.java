package sumi.lab.match;

import java.util.Locale;
import sumi.client.EngineFailure;

/** Why a game was lost without being played out. */
record Forfeit(ForfeitCause reason, String detail) {
    enum ForfeitCause {
        TIME,
        HANG,
        CRASH,
        FLOOD,
        ILLEGAL,
        PROTOCOL,
        RESIGNATION;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Forfeit of(EngineFailure failure) {
        ForfeitCause reason = switch (failure.kind()) {
            case CRASH -> ForfeitCause.CRASH;
            case HANG -> ForfeitCause.HANG;
            case FLOOD -> ForfeitCause.FLOOD;
            case PROTOCOL -> ForfeitCause.PROTOCOL;
            case RESIGNATION -> ForfeitCause.RESIGNATION;
        };
        return new Forfeit(reason, String.valueOf(failure.getMessage()));
    }
}
