package sumi.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sumi.io.BadInputException;

/** The members of a line of a results file. A missing or impossible one is refused by name. */
record JsonFields(Map<String, Object> values) {
    /** A line is flat but for two lists of engines, so one past these limits is damaged. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxTokenCount(1000)
                    .maxNestingDepth(4)
                    .build())
            .build();

    /** Nothing, unless the line is one whole object. */
    static Optional<JsonFields> parse(String line) {
        try (JsonParser parser = FACTORY.createParser(line)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            Map<String, Object> values = JSON.std.mapFrom(parser);
            return parser.nextToken() == null ? Optional.of(new JsonFields(values)) : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** Whether the line is sound JSON that merely stops before its object's end. */
    static boolean isCutShort(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        try (JsonParser parser = FACTORY.createNonBlockingByteArrayParser()) {
            ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(bytes, 0, bytes.length);
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (parser.getParsingContext().inRoot()) {
                    return false;
                }
            }
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    List<String> texts(String name) {
        Object value = values.get(name);
        List<?> texts =
                value instanceof List<?> list ? list : Stream.ofNullable(value).toList();
        if (texts.isEmpty()) {
            throw new BadInputException("'" + name + "' is missing");
        }
        return texts.stream().map(String::valueOf).toList();
    }

    String text(String name) {
        return texts(name).getFirst();
    }

    long number(String name, long least, long most) {
        try {
            long number = Long.parseLong(text(name));
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException _) {
            // Refused below, like one out of range.
        }
        throw new BadInputException("'" + name + "' cannot be " + text(name));
    }
}
