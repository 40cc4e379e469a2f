package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** One run of {@code sumi} in this process, on pipes. */
public record Run(int status, String out, String err) {
    public static Run sumi(String... arguments) {
        return withInput("", arguments);
    }

    public static Run withInput(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = Streams.piped(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status = Main.run(List.of(arguments), streams);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
