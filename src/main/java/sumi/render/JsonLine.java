package sumi.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams one JSON object as one line of ASCII. {@code put} adds a member to an object, {@code add} to an array. */
public final class JsonLine {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private final JsonGenerator generator;

    private JsonLine(JsonGenerator generator) {
        this.generator = generator;
    }

    /** Writes the object whose members {@code members} puts, without a line end. */
    public static void write(Writer out, Consumer<JsonLine> members) {
        try (JsonGenerator generator = FACTORY.createGenerator(out)) {
            new JsonLine(generator).addObject(members);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same as a string. */
    public static String text(Consumer<JsonLine> members) {
        StringWriter text = new StringWriter();
        write(text, members);
        return text.toString();
    }

    public JsonLine put(String name, long value) {
        return emit(() -> generator.writeNumberField(name, value));
    }

    public JsonLine put(String name, boolean value) {
        return emit(() -> generator.writeBooleanField(name, value));
    }

    public JsonLine put(String name, @Nullable String value) {
        return emit(() -> generator.writeStringField(name, value));
    }

    public JsonLine putDecimal(String name, double value, int places) {
        return named(name).emit(() -> generator.writeNumber(Numbers.decimal(value, places)));
    }

    /** An exact score is an integer; an estimate has decimals. */
    public JsonLine putScore(String name, double score, boolean exact) {
        return putDecimal(name, score, exact ? 0 : 2);
    }

    public JsonLine putSeconds(String name, Duration time) {
        return putDecimal(name, time.toNanos() / 1e9, 6);
    }

    /** An array of the items' {@code toString()}. */
    public JsonLine putStrings(String name, Iterable<?> items) {
        return putArray(name, _ -> items.forEach(item -> emit(() -> generator.writeString(item.toString()))));
    }

    public <T> JsonLine putObjects(String name, Iterable<T> items, BiConsumer<T, JsonLine> members) {
        return putArray(name, _ -> items.forEach(item -> addObject(json -> members.accept(item, json))));
    }

    public JsonLine putObject(String name, Consumer<JsonLine> members) {
        return named(name).addObject(members);
    }

    /** An array that {@code elements} fills with {@link #addNumbers}, {@link #addArray} or {@link #addObject}. */
    public JsonLine putArray(String name, Consumer<JsonLine> elements) {
        return named(name).addArray(elements);
    }

    /** Adds one element, which is an array of these numbers. */
    public JsonLine addNumbers(long... numbers) {
        return emit(() -> generator.writeArray(numbers, 0, numbers.length));
    }

    public JsonLine addArray(Consumer<JsonLine> elements) {
        emit(generator::writeStartArray);
        elements.accept(this);
        return emit(generator::writeEndArray);
    }

    public JsonLine addObject(Consumer<JsonLine> members) {
        emit(generator::writeStartObject);
        members.accept(this);
        return emit(generator::writeEndObject);
    }

    private JsonLine named(String name) {
        return emit(() -> generator.writeFieldName(name));
    }

    private JsonLine emit(JsonWrite write) {
        try {
            write.run();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface JsonWrite {
        void run() throws IOException;
    }
}
