package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Score;
import sumi.io.SealedFormat;
import sumi.lab.train.GameBatch.Ply;

final class GameBatchProperties {
    /** Three games of self-play, as Sumi 0.1.0 wrote them. */
    static final Path VERSION_1 = Path.of("tests/resources/training/version-1.data");

    private record Sample(long player, long opponent, int label) {}

    @Property(tries = 30)
    void packedGamesGiveThePositionsAndLabelsOfANaiveReplay(
            @ForAll long seed, @ForAll @DoubleRange(min = 0, max = 1) double lambda) throws IOException {
        RandomGenerator random = new SplittableRandom(seed);
        List<List<Ply>> games = List.of(randomGame(random), randomGame(random), randomGame(random));
        List<Sample> expected = new ArrayList<>();
        for (List<Ply> game : games) {
            for (int ply = 0; ply < game.size(); ply++) {
                Position position = game.get(ply).position();
                expected.add(new Sample(position.player(), position.opponent(), label(game, ply, lambda)));
            }
        }
        Path file = Files.createTempFile("sumi", ".data");
        try {
            GameBatch.write(file, games);
            assertThat(samples(GameBatch.read(file), lambda)).isEqualTo(expected);
        } finally {
            Files.delete(file);
        }
    }

    @Example
    void version1KeepsEveryPositionAndLabel() {
        ByteBuffer old = new SealedFormat("SUMIDATA", 1, "training data").read(VERSION_1);
        int count = old.remaining() / 18;
        List<Sample> expected = IntStream.range(0, count)
                .mapToObj(
                        i -> new Sample(old.getLong(16 * i), old.getLong(16 * i + 8), old.getShort(16 * count + 2 * i)))
                .toList();
        assertThat(samples(GameBatch.read(VERSION_1), 0.8)).hasSize(120).isEqualTo(expected);
    }

    private static int label(List<Ply> game, int index, double lambda) {
        Ply ply = game.get(index);
        if (!ply.looksAhead() || index + 1 == game.size()) {
            return ply.score();
        }
        int sign = game.get(index + 1).position().toMove() == ply.position().toMove() ? 1 : -1;
        return (int) Math.round((1 - lambda) * ply.score() + lambda * sign * label(game, index + 1, lambda));
    }

    private static List<Ply> randomGame(RandomGenerator random) {
        List<Ply> plies = new ArrayList<>();
        for (Position position = Position.START; !position.isOver(); ) {
            Move move = Starts.randomMove(position, random);
            if (!move.isPass()) {
                plies.add(new Ply(position, move, random.nextInt(-Score.MAX, Score.MAX + 1), random.nextInt(4) > 0));
            }
            position = position.play(move);
        }
        return plies;
    }

    private static List<Sample> samples(GameBatch batch, double lambda) {
        Samples samples = batch.firstSamples(Integer.MAX_VALUE, lambda);
        assertThat(samples.size()).isEqualTo(batch.positions());
        return IntStream.range(0, samples.size())
                .mapToObj(i -> new Sample(samples.player(i), samples.opponent(i), samples.label(i)))
                .toList();
    }
}
