package sumi.game.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** The wanted values of a JSON object, each under its pointer, such as {@code /players/0/name}. */
final class JsonValues {
    private static final String LIMITS = "1 MiB, 20,000 names and values, and 20 levels for a game";
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(1 << 20)
                    .maxNameLength(1 << 20)
                    .maxTokenCount(20_000)
                    .maxNestingDepth(20)
                    .build())
            .build();

    /** An object or an array is an empty text. */
    private final Map<String, String> values = new HashMap<>();

    private JsonValues() {}

    /** Reads the object that comes next, and keeps nothing of a member whose name is not wanted. */
    static JsonValues read(TextReader text, Pattern wanted, String place) {
        JsonValues json = new JsonValues();
        try (JsonParser parser = FACTORY.createParser(text.asReader())) {
            do {
                JsonToken token = parser.nextToken();
                if (token != JsonToken.FIELD_NAME) {
                    String value = token.isScalarValue() && token != JsonToken.VALUE_NULL ? parser.getText() : "";
                    json.values.put(parser.getParsingContext().pathAsPointer().toString(), value);
                } else if (!wanted.matcher(parser.currentName()).matches()) {
                    parser.nextToken();
                    parser.skipChildren();
                }
            } while (!parser.getParsingContext().inRoot());
        } catch (StreamConstraintsException e) {
            // The cause ends the file, since the object's end is not known.
            throw new BadInputException(place + ": the JSON is past the limits of " + LIMITS, e);
        } catch (JsonProcessingException _) {
            throw new BadInputException("the JSON is damaged or cut short on line " + text.line());
        } catch (IOException e) {
            throw new BadInputException("the JSON cannot be read", e);
        }
        return json;
    }

    boolean has(String pointer) {
        return values.containsKey(pointer);
    }

    /** Empty if there is none. */
    String text(String pointer) {
        return text(pointer, "");
    }

    String text(String pointer, String otherwise) {
        return values.getOrDefault(pointer, otherwise);
    }
}
