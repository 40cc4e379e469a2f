package sumi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;

/** Games of SGF, PGN and GGF at their limits and beyond, in a small heap. */
final class GameLimitsTest {
    static final Position AFTER_F5 = Position.START.play(Move.parse("f5"));

    private static final String PGN = "[Event \"Cup\"]\n";
    private static final String TOO_LONG = "takes more than two million characters";

    /** @param fault empty if the game is within the limits */
    private record Case(String text, String fault) {}

    @Test
    void eachIsConvertedOrRefusedByName(@TempDir Path folder) throws IOException, InterruptedException {
        String huge = "x".repeat(3_000_000);
        List<Case> cases = List.of(
                new Case("(;GM[2]GC[" + "x".repeat(1_900_000) + "];B[fe])", ""),
                new Case("(;GM[2];B[fe]XY" + "[]".repeat(950_000) + ")", ""),
                new Case("(;GM[Othello]B[f5]" + "CO[x]".repeat(350_000) + ";)", ""),
                new Case(PGN + "1. f5" + " ?".repeat(300_000) + "{x}".repeat(100_000) + " *", ""),
                new Case("(;GM[2];B[fe]" + everyReply(AFTER_F5, 7) + ")", ""),
                new Case("(;GM[2]GC[" + huge + "];B[fe])", TOO_LONG),
                new Case("(;GM[2]" + huge + "[];B[fe])", TOO_LONG),
                new Case("(;GM[Othello]B[f5]" + "X[a]".repeat(750_000) + ";)", TOO_LONG),
                new Case("(;GM[2]" + "(;".repeat(300) + ")".repeat(301), "nested more than 256 deep"),
                new Case("[Event \"" + huge + "\"]\n1. f5 *", TOO_LONG),
                new Case(PGN + "1. f5 {" + huge + "} *", TOO_LONG),
                new Case(PGN + "[X \"\"]".repeat(10_001) + "1. f5 *", "more than 10,000 tags"),
                new Case(
                        PGN + "1. f5 " + "(".repeat(900_000) + ")".repeat(900_000) + " *", "nested more than 256 deep"),
                new Case(PGN + "1. f5 " + longLines(AFTER_F5, 6) + " *", "more than 250,000 moves"),
                new Case(PGN + "1. f5 {" + "]".repeat(1_500_000) + "} *", "so it could not be read back"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "convert",
                "--to=sgf"));
        for (int i = 0; i < cases.size(); i++) {
            command.add(
                    Files.writeString(folder.resolve(i + ".game"), cases.get(i).text())
                            .toString());
        }
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        List<String> faults = Files.readAllLines(err);
        assertThat(Files.readAllLines(out).stream()
                        .filter(line -> line.startsWith("(;GM[2]"))
                        .count())
                .as("%s", faults)
                .isEqualTo(cases.stream().filter(one -> one.fault().isEmpty()).count());
        assertThat(faults.stream().filter(line -> line.startsWith("sumi: ")).toList())
                .zipSatisfy(
                        cases.stream()
                                .map(Case::fault)
                                .filter(fault -> !fault.isEmpty())
                                .toList(),
                        (line, fault) -> assertThat(line).contains(fault));
    }

    /** As SGF's variations. */
    static String everyReply(Position position, int plies) {
        String side = position.toMove() == Color.BLACK ? "B" : "W";
        return plies == 0
                ? ""
                : position.legalMoves().stream()
                        .map(move -> "(;" + side + "[" + move + "]" + everyReply(position.play(move), plies - 1) + ")")
                        .collect(joining());
    }

    /** As PGN: every reply for so many plies, each then played on for twenty more. */
    private static String longLines(Position position, int plies) {
        List<Move> moves = position.legalMoves();
        if (plies == -20 || moves.isEmpty()) {
            return "";
        }
        String others = moves.stream()
                .skip(plies > 0 ? 1 : moves.size())
                .map(move -> "(" + move + longLines(position.play(move), plies - 1) + ")")
                .collect(joining());
        return moves.getFirst() + others + longLines(position.play(moves.getFirst()), plies - 1);
    }
}
