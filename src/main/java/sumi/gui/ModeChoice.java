package sumi.gui;

import java.util.List;
import sumi.session.Mode;

/** A mode, as the window names it. */
record ModeChoice(Mode mode, String label) {
    static final List<ModeChoice> ALL = List.of(
            new ModeChoice(Mode.WHITE, "Play Black"),
            new ModeChoice(Mode.BLACK, "Play White"),
            new ModeChoice(Mode.NONE, "Play Both Sides"),
            new ModeChoice(Mode.BOTH, "Watch the Engine"));

    static int indexOf(Mode mode) {
        return ALL.stream().map(ModeChoice::mode).toList().indexOf(mode);
    }
}
