package sumi.lab.match;

import java.util.Locale;
import sumi.client.EngineFailure;

/** Why a game was lost without being played out. */
record Forfeit(Reason reason, String detail) {
    enum Reason {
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
        Reason reason = switch (failure.kind()) {
            case CRASH -> Reason.CRASH;
            case HANG -> Reason.HANG;
            case FLOOD -> Reason.FLOOD;
            case PROTOCOL -> Reason.PROTOCOL;
            case RESIGNATION -> Reason.RESIGNATION;
        };
        return new Forfeit(reason, String.valueOf(failure.getMessage()));
    }
}
