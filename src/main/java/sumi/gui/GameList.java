package sumi.gui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.Input;
import sumi.render.Faults;

/**
 * The games of a file or a pasted text, to choose from. A bad one keeps its place.
 *
 * @param complete false if there were too many to list
 */
record GameList(List<FileRecord<Game>> items, boolean complete) {
    private static final int MOST_GAMES = 20_000;
    private static final int MOVES_SHOWN = 10;

    /** If no game is sound, the first one's fault is thrown. The input is closed afterwards. */
    static GameList read(Input input) {
        try (GameReader reader = new GameReader(input)) {
            List<FileRecord<Game>> items = new ArrayList<>();
            for (var games = reader.iterator(); games.hasNext() && items.size() < MOST_GAMES; ) {
                items.add(games.next());
            }
            if (items.getFirst() instanceof FileRecord.Bad<Game> bad
                    && items.stream().allMatch(FileRecord.Bad.class::isInstance)) {
                throw bad.fault();
            }
            return new GameList(items, !reader.hasMore());
        }
    }

    static String label(FileRecord<Game> item) {
        return item.number() + ".  "
                + switch (item) {
                    case FileRecord.Good<Game> good -> label(good.value());
                    case FileRecord.Bad<Game> bad -> Faults.describe(bad.fault());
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
