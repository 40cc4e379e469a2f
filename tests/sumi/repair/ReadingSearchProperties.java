package sumi.repair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.search.StopSignal;

class ReadingSearchProperties {
    /** Above any one slip, and below any two. */
    private static final double ONE_SLIP = 10.9;

    @Property(tries = 12, seed = "1")
    void findsTheWholeGamesThatTryingEverySingleSlipFinds(@ForAll long seed) {
        Game game = Games.playedOut(Position.START, seed, 60);
        List<WrittenGame> neighbours = withOneSlip(WrittenGame.of(game));
        Random random = new Random(seed);
        WrittenGame sheet = neighbours.get(random.nextInt(neighbours.size()));

        Set<String> naive = withOneSlip(sheet).stream()
                .map(WrittenGame::replay)
                .filter(replay ->
                        replay.rest().isEmpty() && replay.game().position().isOver())
                .map(replay -> replay.game().transcript())
                .collect(Collectors.toSet());
        List<String> found = new ReadingSearch(sheet, 1000, ONE_SLIP)
                .run(new StopSignal()).stream()
                        .filter(reading -> reading.position().isOver()
                                && reading.corrections().size() <= 1)
                        .map(reading ->
                                reading.toGame(Position.START, GameInfo.NONE).transcript())
                        .toList();
        assertThat(found).contains(game.transcript()).containsExactlyInAnyOrderElementsOf(naive);
    }

    private static List<WrittenGame> withOneSlip(WrittenGame sheet) {
        List<WrittenGame> all = new ArrayList<>();
        int size = sheet.moves().size();
        for (int index = 0; index <= size; index++) {
            for (Move square : Move.allIn(-1L)) {
                all.add(sheet.replacing(index, 0, List.of(WrittenMove.of(square))));
                all.add(sheet.replacing(index, 1, List.of(WrittenMove.of(square))));
            }
            all.add(sheet.replacing(index, 1, List.of()));
            for (int later = index + 1; later <= index + SlipCosts.FARTHEST_SWAP && later < size; later++) {
                List<WrittenMove> swapped = new ArrayList<>(sheet.moves());
                Collections.swap(swapped, index, later);
                all.add(sheet.replacing(0, size, swapped));
            }
        }
        return all;
    }
}
