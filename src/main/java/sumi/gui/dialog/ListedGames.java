package sumi.gui.dialog;

import java.util.List;
import sumi.game.format.GameList;
import sumi.io.Input;

/** A file's games with the label of each. Making the labels replays every game, so it is done while they are read. */
public record ListedGames(GameList list, List<String> labels) {
    public static ListedGames read(Input input) {
        GameList list = GameList.read(input);
        return new ListedGames(list, list.items().stream().map(GameList::label).toList());
    }
}
