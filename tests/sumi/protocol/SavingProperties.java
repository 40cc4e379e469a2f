package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.pipe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import sumi.session.Session;

/** Load any game of a file, edit it and save: every other game, tag, comment and variation is still there. */
class SavingProperties {
    /** A game as another program might write it. Each {@code @} becomes its number, and {@code kept} must outlive an edit. */
    enum Sample {
        SGF(
                "(;GM[2]GN[name@]PC[place@]XY[odd@]PB[Ann@]GC[about@];B[fe]N[node@]LB[cc:label@]C[first@]\n"
                        + "(;W[df]TR[dd];B[cc]C[main@])(;W[ff]C[other@]))",
                "GN[name@]|PC[place@]|XY[odd@]|PB[Ann@]|GC[about@]|N[node@]|:label@]|C[first@|TR[|C[main@|C[other@"),
        PGN(
                "[Event \"event@\"]\n[Site \"site@\"]\n[Round \"@\"]\n[Annotator \"by@\"]\n[Odd \"odd@\"]\n\n"
                        + "1. f5!! {first@} d6 (1... f6?? {other@}) 2. c3 {main@} *",
                "[Event \"event@\"]|[Site \"site@\"]|[Round \"@\"]|[Annotator \"by@\"]|[Odd \"odd@\"]|!!|??|{first@|{other@|{main@"),
        GGF(
                "(;GM[Othello]PC[place@]PB[Ann@]RB[180@]RW[170@]XY[odd@]CO[about@]TY[8]B[f5/1.5/2]W[d6]B[c3];)",
                "PC[place@]|PB[Ann@]|RB[180@]|RW[170@]|XY[odd@]|CO[about@]|/1.5/");

        final String game;
        final String kept;

        Sample(String game, String kept) {
            this.game = game;
            this.kept = kept;
        }
    }

    @Property(tries = 200)
    void editingOneGameLosesNothing(
            @ForAll Sample sample,
            @ForAll @IntRange(min = 0, max = 3) int before,
            @ForAll @IntRange(min = 0, max = 3) int after,
            @ForAll("edits") List<String> edits,
            @ForAll boolean onWindows)
            throws Exception {
        String end = onWindows ? "\r\n" : "\n";
        int number = before + 1;
        String head = games(sample, 1, before).replace("\n", end);
        String tail = ("\n\n" + games(sample, number + 1, number + after)).replace("\n", end);
        String own = sample.game.replace("@", "" + number).replace("\n", end);
        Path file = Files.createTempFile("games", "." + sample);
        try {
            Files.writeString(file, head + own + tail);
            Session editor = Sessions.atLevel(1);
            assertThat(pipe(
                            editor,
                            "load --game " + number + " " + file,
                            "d3",
                            String.join("\n", edits),
                            "goto main",
                            "save " + file))
                    .doesNotContain("error");

            String saved = Files.readString(file);
            assertThat(saved).startsWith(head).endsWith(tail);
            assertThat(saved.substring(head.length(), saved.length() - tail.length()))
                    .contains(sample.kept.replace("@", "" + number).split("\\|", -1));
            Session reader = Sessions.atLevel(1);
            assertThat(pipe(reader, "load --game " + number + " " + file)).isEmpty();
            if (sample == Sample.GGF) {
                assertThat(reader.game().positions())
                        .isEqualTo(editor.cursor().line().positions());
            } else {
                assertThat(reader.cursor().tree().root())
                        .isEqualTo(editor.cursor().tree().root());
            }
        } finally {
            Files.delete(file);
        }
    }

    /** Each is possible after any other. */
    @Provide
    Arbitrary<List<String>> edits() {
        return Arbitraries.of(
                        "goto end\ngo",
                        "goto end\nundo",
                        "goto end\nundo\ngo",
                        "goto 3\ngo",
                        "goto 1\ncomment mine",
                        "goto end\ncomment Søren's ] idea",
                        "rotate half")
                .list()
                .ofMaxSize(4);
    }

    private static String games(Sample sample, int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(number -> sample.game.replace("@", "" + number) + "\n\n")
                .collect(Collectors.joining());
    }
}
