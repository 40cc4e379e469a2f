package sumi.analysis.player;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.Names;
import sumi.io.BadInputException;
import sumi.render.Numbers;

/** One player, whatever the case and accents of the name, and whichever of its words comes first. */
public record PlayerName(String text) {
    private static final int NAMES_IN_A_MESSAGE = 8;

    /** The one of these names that was typed: whole, or in a part that fits no other. */
    public static PlayerName among(Collection<String> names, String typed) {
        if (Names.fold(typed).isEmpty()) {
            throw new BadInputException("the player's name is empty");
        }
        Map<String, String> players = new TreeMap<>();
        names.stream().filter(name -> fits(name, typed)).forEach(name -> players.putIfAbsent(key(name), name));
        String whole = players.get(key(typed));
        if (whole != null) {
            return new PlayerName(whole);
        }
        List<String> holding = players.values().stream()
                .filter(name -> Names.fold(name).contains(Names.fold(typed)))
                .toList();
        List<String> found = holding.isEmpty() ? List.copyOf(players.values()) : holding;
        if (found.isEmpty()) {
            throw new BadInputException("no player's name has '" + typed + "' in it");
        }
        if (found.size() > 1) {
            throw new BadInputException("'" + typed + "' fits " + Numbers.counted(found.size(), "player") + ": "
                    + found.stream().limit(NAMES_IN_A_MESSAGE).collect(joining("; "))
                    + (found.size() > NAMES_IN_A_MESSAGE ? "; ..." : ""));
        }
        return new PlayerName(found.getFirst());
    }

    /** Whether the name has all the words that were typed. */
    public static boolean fits(String name, String typed) {
        return words(typed).allMatch(Names.fold(name)::contains);
    }

    public boolean is(String name) {
        return key(name).equals(key(text));
    }

    /** Black, in a game against oneself. */
    public Optional<Color> sideIn(Game game) {
        return Stream.of(Color.values())
                .filter(side -> is(game.info().name(side)))
                .findFirst();
    }

    private static String key(String name) {
        return words(name).sorted().collect(joining(" "));
    }

    private static Stream<String> words(String name) {
        return Stream.of(Names.fold(name).split(" ", 0));
    }
}
