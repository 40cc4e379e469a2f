package sumi.lab.match;

import java.util.List;
import sumi.io.BadInputException;

/**
 * What makes two runs the same match. The names, the number of games and the shard do not.
 *
 * @param settings each engine's {@link Entrant#settings}
 * @param openings their {@link Openings#identity}
 */
record MatchHeader(List<String> names, List<String> settings, String openings, long seed) {
    MatchHeader {
        names = names.stream().map(name -> name.replaceAll("\\p{Cntrl}", " ")).toList();
        settings = List.copyOf(settings);
    }

    /** Refuses the header of another match, naming the first difference. */
    void requireSame(MatchHeader saved, String file) {
        requireSame("number of engines", settings.size(), saved.settings.size(), file);
        for (int i = 0; i < settings.size(); i++) {
            requireSame("engine " + (i + 1), settings.get(i), saved.settings.get(i), file);
        }
        requireSame("set of openings", openings, saved.openings, file);
        requireSame("seed", seed, saved.seed, file);
    }

    private static void requireSame(String what, Object ours, Object saved, String file) {
        if (!ours.equals(saved)) {
            throw new BadInputException(
                    file + " holds another match: its " + what + " is '" + saved + "', not '" + ours + "'");
        }
    }
}
