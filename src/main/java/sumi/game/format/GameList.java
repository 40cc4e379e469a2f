package sumi.game.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/**
 * The games of a file or a pasted text, to choose from. A bad one keeps its place.
 *
 * @param complete false if there were too many to list
 */
public record GameList(List<FileRecord<ParsedGame>> items, boolean complete) {
    public static final int MOST_GAMES = 20_000;
    private static final int MOVES_SHOWN = 10;

    /** If no game is sound, the first one's fault is thrown. The input is closed afterwards. */
    public static GameList read(Input input) {
        return read(input, MOST_GAMES);
    }

    /** The same for no more than the first {@code most} games. */
    public static GameList read(Input input, int most) {
        try (ParsedGameReader reader = new ParsedGameReader(input)) {
            List<FileRecord<ParsedGame>> items = new ArrayList<>();
            for (var games = reader.iterator(); games.hasNext() && items.size() < most; ) {
                items.add(games.next());
            }
            if (items.getFirst() instanceof FileRecord.Bad<ParsedGame> bad
                    && items.stream().allMatch(FileRecord.Bad.class::isInstance)) {
                throw bad.fault();
            }
            return new GameList(items, !reader.hasMore());
        }
    }

    public static String label(FileRecord<ParsedGame> item) {
        return item.number() + ".  "
                + switch (item) {
                    case FileRecord.Good<ParsedGame> good -> label(good.value().mainLine());
                    case FileRecord.Bad<ParsedGame> bad ->
                        GameInfo.oneLine(String.valueOf(bad.fault().getMessage()));
                };
    }

    private static String label(Game game) {
        GameInfo info = game.info();
        String players = (info.black() + info.white()).isEmpty() ? "" : info.black() + " – " + info.white();
        String moves = game.moves().isEmpty()
                ? game.start().empties() + " empties, " + game.start().toMove() + " to move"
                : game.upTo(Math.min(MOVES_SHOWN, game.moves().size())).transcript();
        return Stream.of(players, game.result().map(Result::toString).orElse(""), info.event(), info.date(), moves)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }
}
