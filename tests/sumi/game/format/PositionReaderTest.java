package sumi.game.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import sumi.board.Position;
import sumi.game.Games;
import sumi.io.Input;

class PositionReaderTest {
    private static final String BOARD = Position.START.toString();

    @Test
    void findsTheScoreInEveryForm() {
        for (String tail :
                List.of("; F5:+4; d3:-2; --:-127;", " % +04", "%4", " +4", "; +4", " % +4 by a long search")) {
            assertThat(only(BOARD + tail).score()).as(tail).isEqualTo(OptionalInt.of(4));
        }
        for (String tail : List.of("", ";", " % 20 empties", " # 4", "; first of the set")) {
            assertThat(only(BOARD + tail).score()).as(tail).isEmpty();
        }
    }

    @Test
    void writesObfAsItReadsIt() {
        String line = GameReader.parse(Games.TO_A_PASS).position() + "; PS:-8;";
        assertThat(only(line).toObf()).isEqualTo(line);
    }

    @Test
    void acceptsATitleCommentsAndARowALine() {
        String rows = BOARD.substring(0, 64).replaceAll(".{8}", "$0\r\n");
        assertThat(only("Endgames\n--------------\n% note\n\n" + rows + "x\n").position())
                .isEqualTo(Position.START);
        assertThat(only(rows.replace("\n", "\n\n") + "x").position()).isEqualTo(Position.START);
    }

    @Test
    void namesTheBadLineAndGoesOn() {
        List<FileRecord<Problem>> items =
                read(BOARD.substring(1) + "\n\n" + BOARD + "; A1:+2\n" + BOARD + "; F5:two\nwords\n" + BOARD);
        assertThat(items.stream()
                        .map(item -> item instanceof FileRecord.Bad<Problem> bad
                                ? bad.fault().getMessage()
                                : "good"))
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("line 1: bad board"),
                        fault -> assertThat(fault).startsWith("line 3: illegal move a1"),
                        fault -> assertThat(fault).startsWith("line 4: 'F5:two' is not a move with its score"),
                        fault -> assertThat(fault).startsWith("line 5: bad board"),
                        fault -> assertThat(fault).isEqualTo("good"));
    }

    @Test
    void takesNoBoardOfStrangeCellsForATitle() {
        assertThat(read("1".repeat(64) + " X\n" + BOARD).getFirst()).isInstanceOf(FileRecord.Bad.class);
    }

    private static Problem only(String text) {
        List<FileRecord<Problem>> items = read(text);
        assertThat(items).hasSize(1);
        return items.getFirst().get();
    }

    private static List<FileRecord<Problem>> read(String text) {
        List<FileRecord<Problem>> items = new ArrayList<>();
        new PositionReader(Input.of(text)).forEach(items::add);
        return items;
    }
}
