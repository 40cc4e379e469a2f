package sumi.io;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes of a user's file, of standard input or of pasted text. Every failure is a {@link BadInputException}. */
public final class Input implements AutoCloseable {
    /** How much of a file its encoding is told from. */
    private static final int HEAD_BYTES = 8 << 20;

    private final String name;
    private final @Nullable Path path;
    private final Closeable owned;
    private final @Nullable Supplier<Input> again;
    private final Function<String, Optional<Input>> neighbours;
    private final BufferedInputStream buffered;
    private @Nullable Charset charset;
    private Consumer<String> listener = _ -> {};

    /** A stream that is not closed, and has no files beside it. */
    private Input(String name, InputStream stream, @Nullable Supplier<Input> again) {
        this(name, null, stream, () -> {}, again, _ -> Optional.empty());
    }

    private Input(
            String name,
            @Nullable Path path,
            InputStream stream,
            Closeable owned,
            @Nullable Supplier<Input> again,
            Function<String, Optional<Input>> neighbours) {
        this.name = name;
        this.path = path;
        this.owned = owned;
        this.again = again;
        this.neighbours = neighbours;
        this.buffered = new BufferedInputStream(stream);
    }

    /** Opens a file as named on a command line, where {@code -} is standard input. */
    public static Input open(String name) {
        return open(name, System.in);
    }

    public static Input open(String name, InputStream stdin) {
        try {
            return name.equals("-") ? new Input("stdin", stdin, null) : open(Path.of(name));
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + name + "' is not a file name: " + e.getReason(), e);
        }
    }

    public static Input open(Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInputException("cannot read " + path + ": it is a directory");
        }
        try {
            InputStream stream = Files.newInputStream(path);
            Supplier<Input> again = Files.isRegularFile(path) ? () -> open(path) : null;
            return new Input(path.toString(), path, stream, stream, again, other -> openBeside(path, other));
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    /** The file of that name in the same folder as another, if there is one to read. */
    public static Optional<Input> openBeside(Path file, String name) {
        return Optional.of(file.resolveSibling(name))
                .filter(other -> Files.isRegularFile(other) && Files.isReadable(other))
                .map(Input::open);
    }

    /** A file in an archive, whose {@code neighbours} opens the files beside it by name. */
    public static Input packed(
            String name, InputStream stream, Supplier<Input> again, Function<String, Optional<Input>> neighbours) {
        return new Input(name, null, stream, stream, again, neighbours);
    }

    /** Pasted text, which has no name. */
    public static Input of(String text) {
        Input input = of(text.getBytes(StandardCharsets.UTF_8));
        input.charset = StandardCharsets.UTF_8;
        return input;
    }

    public static Input of(byte[] bytes) {
        return new Input("", new ByteArrayInputStream(bytes), () -> of(bytes));
    }

    /** What messages call this input; empty for pasted text. */
    public String name() {
        return name;
    }

    /** A place such as {@code line 3}, with this input's name in front. */
    public String place(String within) {
        return name.isEmpty() ? within : name + ", " + within;
    }

    /** A fault of the input as a whole. */
    public BadInputException fault(String cause) {
        return new BadInputException(name.isEmpty() ? cause : name + ": " + cause);
    }

    /** Has {@code newListener} told the first thing that a reader had to assume. */
    public Input warning(Consumer<String> newListener) {
        listener = newListener;
        return this;
    }

    public void warn(String assumption) {
        listener.accept(name.isEmpty() ? assumption : name + ": " + assumption);
        listener = _ -> {};
    }

    /** Opens the file of that name beside this one, if there is one. */
    public Optional<Input> neighbour(String other) {
        return neighbours.apply(other);
    }

    /** The same file from its start, unless it can be read only once. */
    public Optional<Input> reopen() {
        return Optional.ofNullable(again).map(Supplier::get);
    }

    /** The encoding of the text: the one that SGF names, or else the one that the library finds. Ask before reading. */
    public Charset charset() {
        if (charset == null) {
            byte[] head = head();
            charset = SgfCharset.declaredIn(head).orElseGet(() -> guess(head));
        }
        return charset;
    }

    /** ASCII counts as UTF-8, so that any name can be written into such a file. */
    private static Charset guess(byte[] head) {
        CharsetToolkit library = new CharsetToolkit(head, Charset.forName("windows-1252"));
        library.setEnforce8Bit(false);
        Charset found = library.guessEncoding();
        return found.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : found;
    }

    /** The first bytes, of which a pipe is waited on for one only. */
    private byte[] head() {
        try {
            int first = peek(1).length;
            int wanted = again == null ? Math.clamp(buffered.available(), first, HEAD_BYTES) : HEAD_BYTES;
            byte[] head = peek(wanted);
            // The library passes over the last few bytes, as they may be part of a character. A whole file's are not.
            return Arrays.copyOf(head, Math.max(3, head.length < wanted ? head.length + 8 : wanted));
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    /** Whether this is read from that file, under whatever name. */
    public boolean isFile(Path other) {
        try {
            return path != null && Files.exists(other) && Files.isSameFile(path, other);
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    /** The next {@code count} bytes; fewer only at the end. */
    public byte[] read(int count) {
        try {
            return buffered.readNBytes(count);
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    /** As {@link #read}, but leaves the bytes to be read again. */
    public byte[] peek(int count) {
        try {
            buffered.mark(count);
            byte[] bytes = buffered.readNBytes(count);
            buffered.reset();
            return bytes;
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    BufferedInputStream stream() {
        return buffered;
    }

    /** Standard input stays open. */
    @Override
    public void close() {
        try {
            owned.close();
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }
}
