package sumi.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextReaderTest {
    @Test
    void readsEveryEncodingAndLineEnd() {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1")) {
            for (String mark : marks(charset)) {
                for (String end : List.of("\n", "\r\n", "\r")) {
                    byte[] bytes = (mark + "Noir é" + end + end + "café").getBytes(Charset.forName(charset));
                    assertThat(lines(bytes)).as(charset).containsExactly("Noir é", "", "café");
                }
            }
        }
    }

    @Test
    void readsALoneNameHoweverLateItComes() {
        String games = "f5d6\n".repeat(50_000);
        for (String name : List.of("墨", "森", "高梨", "Søren", "José", "Иван", "😀")) {
            assertThat(lines((games + name).getBytes(UTF_8)).getLast()).isEqualTo(name);
        }
        for (String name : List.of("Søren", "José", "Günther Größe", "ÿ")) {
            assertThat(lines((games + name).getBytes(ISO_8859_1)).getLast()).isEqualTo(name);
        }
    }

    @Test
    void keepsCharactersThatStraddleTwoReads() {
        String line = "墨é".repeat(10_000);
        assertThat(lines(line.getBytes(UTF_8))).containsExactly(line);
    }

    @Test
    void knowsTheBytesOfEachCharacterHoweverFarItHasPeeked() {
        for (String name : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            Charset charset = Charset.forName(name);
            String before = "\uFEFF" + "é😀\r\n".repeat(3000);
            TextReader text = new TextReader(Input.of((before + "墨😀 \r\nend").getBytes(charset)));
            assertThat(text.peek(12_004)).isEqualTo('\n');
            text.skip(12_000);
            assertThat(text.offset()).isEqualTo(before.getBytes(charset).length);
            assertThat(text.readLine()).isEqualTo("墨😀 ");
            assertThat(text.endOfText()).isEqualTo((before + "墨😀").getBytes(charset).length);
            assertThat(text.charset()).isEqualTo(charset);
        }
    }

    @Test
    void goesOnAfterAnOverlongLine() {
        TextReader text = new TextReader(Input.of("x".repeat(TextReader.MAX_LINE_LENGTH + 1) + "\nnext"));
        assertThatThrownBy(text::readLine).hasMessageContaining("longer than 1 MiB");
        assertThat(text.line()).isEqualTo(2);
        assertThat(text.readLine()).isEqualTo("next");
    }

    @Test
    void refusesABinaryFileOnce() {
        TextReader text = new TextReader(Input.of(new byte[] {'P', 'K', 3, 0, 0, '\n', 0}));
        assertThatThrownBy(text::readLine).hasMessageStartingWith("this is not a text file");
        assertThat(text.readLine()).isNull();
    }

    @Test
    void namesWhyAFileCannotBeOpened(@TempDir Path folder) {
        assertThatThrownBy(() -> Input.open(folder)).hasMessageEndingWith("it is a directory");
        assertThatThrownBy(() -> Input.open(folder.resolve("gone"))).hasMessageEndingWith("gone: no such file");
    }

    private static List<String> marks(String charset) {
        return switch (charset) {
            case "UTF-8" -> List.of("", "\uFEFF");
            case "ISO-8859-1" -> List.of("");
            default -> List.of("\uFEFF");
        };
    }

    private static List<String> lines(byte[] bytes) {
        TextReader text = new TextReader(Input.of(bytes));
        List<String> lines = new ArrayList<>();
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lines.add(line);
        }
        return lines;
    }
}
