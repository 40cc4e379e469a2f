package sumi.analysis.player;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import sumi.book.OpeningNames;
import sumi.game.BoardTurn;
import sumi.game.Game;

/**
 * The last named position that a game reached.
 *
 * @param moves the game's way there, turned to begin with f5
 */
public record PlayedOpening(String name, String moves) {
    /** An imposed opening says nothing of the player, and so has no name. */
    public static PlayedOpening of(Game game) {
        for (int ply = game.moves().size(); ply > game.imposedPlies(); ply--) {
            Optional<String> name = OpeningNames.of(game.positions().get(ply));
            if (name.isPresent()) {
                Game way = game.upTo(ply);
                return new PlayedOpening(
                        name.get(), way.turned(BoardTurn.F5.symmetryFor(way)).transcript());
            }
        }
        return new PlayedOpening("Other", "");
    }

    /** Of several ways to one position, one whose order of moves is the most common. */
    public static <T> T usual(List<T> ways, Function<T, Object> order) {
        Map<Object, List<T>> alike = ways.stream().collect(groupingBy(order, LinkedHashMap::new, toList()));
        return Collections.max(alike.values(), Comparator.comparingInt(List::size))
                .getFirst();
    }
}
