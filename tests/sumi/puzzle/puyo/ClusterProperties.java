package sumi.puzzle.puyo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.puzzle.grid.Grid;

class ClusterProperties {
    @Example
    void allMethodsAgreeOnEveryBoardOfFourByFive() {
        // Against the right edge of the word, where a shift would wrap into the next row.
        long places = 0xF8F8F8F8L;
        LongStream disagreements = LongStream.range(0, 1 << 20)
                .map(cells -> Long.expand(cells, places))
                .filter(board -> {
                    long expected = DepthFirst.find(board, 4);
                    long[] rows = WordBoard.unpack(board);
                    return Flood.find(board, 4) != expected
                            || Neighbors.find(board) != expected
                            || WordBoard.pack(Flood.find(rows, 4)) != expected
                            || WordBoard.pack(Neighbors.find(rows)) != expected;
                });
        assertThat(disagreements.limit(1)).isEmpty();
    }

    @Property(tries = 2000)
    void allMethodsAgreeOnWords(@ForAll Random random, @ForAll @IntRange(min = 1, max = 12) int min) {
        long board = random.nextLong();
        assertThat(Neighbors.find(board)).isEqualTo(DepthFirst.find(board, 4));
        assertThat(Flood.find(board, min)).isEqualTo(DepthFirst.find(board, min));
    }

    @Example
    void allMethodsAgreeAtEverySize() {
        Random random = new Random(1);
        for (int rows = 1; rows <= 64; rows++) {
            for (int columns = 1; columns <= 64; columns++) {
                long[] board = random.longs(rows).map(narrowedTo(columns)).toArray();
                long[] expected = DepthFirst.find(board, 4);
                assertThat(Flood.find(board, 4)).isEqualTo(expected);
                assertThat(Neighbors.find(board)).isEqualTo(expected);
            }
        }
    }

    @Property
    void groupsOfSeveralColoursEqualThoseOfAPlainSearch(
            @ForAll @IntRange(min = 1, max = 64) int rows,
            @ForAll @IntRange(min = 1, max = 64) int columns,
            @ForAll @IntRange(min = 1, max = 7) int kinds,
            @ForAll @IntRange(min = 1, max = 6) int min,
            @ForAll Random random) {
        Grid grid = Grid.of(rows, columns, (_, _) -> random.nextInt(kinds + 1));
        List<Group> expected = ArrayField.groups(grid, 0, min);
        assertThat(Clusters.find(grid, min, ClusterMethod.DFS)).isEqualTo(expected);
        assertThat(Clusters.find(grid, min, ClusterMethod.FLOOD)).isEqualTo(expected);
        assertThat(Clusters.find(grid, min, ClusterMethod.fastestFor(min))).isEqualTo(expected);
    }

    @Example
    void aFullBoardIsOneGroup() {
        Grid full = Grid.of(64, 64, (_, _) -> Puyo.RED.code());
        for (ClusterMethod method : ClusterMethod.values()) {
            assertThat(Clusters.find(full, 4, method))
                    .singleElement()
                    .matches(it -> it.cells().size() == 4096);
        }
    }

    private static LongUnaryOperator narrowedTo(int columns) {
        return row -> row >>> (Long.SIZE - columns);
    }
}
