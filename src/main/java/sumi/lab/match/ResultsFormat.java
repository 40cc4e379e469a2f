package sumi.lab.match;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.TextReader;
import sumi.render.JsonLine;

/** The text of a results file: a line of JSON that describes the match, then one for each game as it ended. */
final class ResultsFormat {
    private static final String FORMAT = "sumi-match";
    private static final int VERSION = 1;
    private static final String HEADER_START = "{\"format\":\"" + FORMAT + "\"";
    private static final String GAME_START = "{\"game\":";

    /**
     * What a file holds.
     *
     * @param standings nothing if not even the first line was finished
     * @param cutShort whether the last line was cut short, and so left out
     */
    record Contents(Optional<Standings> standings, boolean cutShort) {}

    private ResultsFormat() {}

    static String line(MatchHeader header) {
        return line(json -> json.put("format", FORMAT)
                .put("version", VERSION)
                .putStrings("names", header.names())
                .putStrings("engines", header.settings())
                .put("openings", header.openings())
                .put("seed", header.seed()));
    }

    static String line(PlayedGame game) {
        return line(game::writeJson);
    }

    /** Only the last line may be broken, and only as a kill or a full disk would leave it. */
    static Contents read(TextReader reader, String file) {
        Standings standings = null;
        int number = 0;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            number++;
            if (line.isBlank()) {
                continue;
            }
            if (reader.peek() == TextReader.END
                    && JsonFields.isCutShort(line)
                    && startsLike(line, standings == null ? HEADER_START : GAME_START)) {
                return new Contents(Optional.ofNullable(standings), true);
            }
            try {
                standings = add(JsonFields.parse(line).orElse(null), standings);
            } catch (BadInputException e) {
                throw e.at(file + ", line " + number);
            }
        }
        return new Contents(Optional.ofNullable(standings), false);
    }

    private static Standings add(@Nullable JsonFields fields, @Nullable Standings standings) {
        if (standings == null) {
            return new Standings(header(fields));
        }
        if (fields == null) {
            throw new BadInputException("this line is damaged; delete it, and its game will be played again");
        }
        standings.add(game(fields, standings.header().names().size()));
        return standings;
    }

    private static MatchHeader header(@Nullable JsonFields fields) {
        if (fields == null || !fields.has("format") || !fields.text("format").equals(FORMAT)) {
            throw new BadInputException("this is not a results file of sumi match");
        }
        long version = fields.number("version", 1, Long.MAX_VALUE);
        if (version > VERSION) {
            throw new BadInputException("this results file has version " + version + ", and needs a newer Sumi");
        }
        List<String> names = fields.texts("names");
        List<String> settings = fields.texts("engines");
        if (names.size() < 2 || names.size() > MatchPlan.MAX_ENGINES || names.size() != settings.size()) {
            throw new BadInputException("the list of engines is damaged");
        }
        return new MatchHeader(
                names, settings, fields.text("openings"), fields.number("seed", Long.MIN_VALUE, Long.MAX_VALUE));
    }

    private static PlayedGame game(JsonFields fields, int engines) {
        Fixture fixture = Fixture.numbered((int) fields.number("game", 1, Integer.MAX_VALUE - 1), engines);
        Game game = GameReader.parse(fields.text("ggf"));
        if (game.result().isEmpty()) {
            throw new BadInputException("this game has no result");
        }
        int openingPlies = (int) fields.number("openingPlies", 0, game.moves().size());
        return new PlayedGame(fixture, game, openingPlies, fields.has("forfeit") ? forfeit(fields) : null);
    }

    private static Forfeit forfeit(JsonFields fields) {
        String word = fields.text("forfeit");
        return Arrays.stream(Forfeit.ForfeitCause.values())
                .filter(reason -> reason.toString().equals(word))
                .map(reason -> new Forfeit(reason, fields.text("detail")))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + word + "' is not a reason to forfeit"));
    }

    private static boolean startsLike(String line, String start) {
        return line.startsWith(start) || start.startsWith(line);
    }

    private static String line(Consumer<JsonLine> members) {
        return JsonLine.text(members) + "\n";
    }
}
