package sumi.gui.menu;

import java.util.List;
import sumi.session.Mode;

/** A mode, as the window names it. */
record ModeChoice(Mode mode, String label) {
    static final List<ModeChoice> ALL = List.of(
            new ModeChoice(Mode.WHITE, "Play Black"),
            new ModeChoice(Mode.BLACK, "Play White"),
            new ModeChoice(Mode.NONE, "Play Both Sides"),
            new ModeChoice(Mode.BOTH, "Watch the Engine"));

    static ModeChoice of(Mode mode) {
        return ALL.stream().filter(choice -> choice.mode == mode).findFirst().orElseThrow();
    }
}
