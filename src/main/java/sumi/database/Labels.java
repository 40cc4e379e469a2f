package sumi.database;

import java.util.List;
import java.util.stream.Stream;
import sumi.game.GameInfo;
import sumi.game.Names;

/** A game's players and event, each empty if it is unknown. */
record Labels(String black, String white, String event) {
    static Labels of(GameInfo info) {
        return new Labels(info.black(), info.white(), info.event());
    }

    List<String> folded() {
        return Stream.of(black, white, event).map(Names::fold).toList();
    }

    long known() {
        return folded().stream().filter(name -> !name.isEmpty()).count();
    }

    /** With the other's names where these are unknown. */
    Labels filledFrom(Labels other) {
        return new Labels(
                black.isEmpty() ? other.black : black,
                white.isEmpty() ? other.white : white,
                event.isEmpty() ? other.event : event);
    }
}
