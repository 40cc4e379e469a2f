package sumi.gui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.gui.board.Scene;
import sumi.gui.parts.Ink;

/**
 * What a drill shows at one moment, and what the user can do then.
 *
 * @param scene empty to leave the board as it is
 * @param onSquare hears of a click on the board
 * @param buttons of which Enter presses the last
 */
record DrillPrompt(
        Optional<Scene> scene,
        String headline,
        Ink ink,
        String details,
        Consumer<Move> onSquare,
        List<Reaction> buttons) {
    record Reaction(String label, Runnable effect) {}

    /** No question: before a drill, after it, or while the engine works. */
    static DrillPrompt notice(String text) {
        return new DrillPrompt(Optional.empty(), text, Ink.TEXT, "", _ -> {}, List.of());
    }
}
