package sumi.puzzle.puyo.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.io.BadInputException;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Puyo;
import sumi.puzzle.puyo.nazo.Goal;
import sumi.puzzle.puyo.nazo.GoalKind;

/**
 * A simulator's link, {@code FIELD_PAIRS__GOAL}, of which all but the field may be missing. The pairs and the goal are
 * decoded only when asked for, so that the field is of use even if they hold something that Sumi does not play.
 */
public final class PuyoLink {
    /** A web address, up to whatever ends one in a message or a table. No grid has these letters. */
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?<![\\w.-])(https?://|[\\w.-]+\\.(net|jp|com|io|org)/)(?:&amp;|[^\\s,;\"<>()])*+");

    /** What chat and mail programs put around a link, and the tracking parameters that they add to it. */
    private static final Pattern WRAPPING = Pattern.compile("^[<\"']|(?<=\\.html\\?|/s/)([^&?]*)[&?]\\w+=.*|[>\"']$");

    /** In a queue, the colour after the five stands for a fall of garbage. */
    private static final String GARBAGE_FALLS = "amyKW";

    private final Simulator site;
    private final Grid field;
    private final LinkPart queue;
    private final LinkPart goal;

    private PuyoLink(Simulator site, LinkPart code) {
        this.site = site;
        LinkPart rest = site.holdsPairs() ? code.after('_') : new LinkPart(code.link(), 0, 0, "");
        this.field = LinkField.read(site, site.holdsPairs() ? code.before('_') : code);
        this.queue = rest.before('_');
        LinkPart between = rest.after('_').before('_');
        this.goal = rest.after('_').after('_');
        for (LinkPart part : List.of(queue, between, goal)) {
            IntStream.range(0, part.length()).forEach(part::digit);
        }
        if (between.length() > 0) {
            throw between.fault(0, "follows the pairs; a goal needs two underscores before it");
        }
    }

    /** The web addresses in a line of text, whether or not they are simulators'. */
    public static Stream<String> findAll(String text) {
        return ADDRESS.matcher(text).results().map(MatchResult::group);
    }

    public static PuyoLink parse(String text) {
        String link = WRAPPING.matcher(text.strip()).replaceAll("$1");
        for (Simulator site : Simulator.values()) {
            Matcher address = site.address().matcher(link);
            if (address.lookingAt()) {
                return new PuyoLink(site, new LinkPart(link, address.end(), link.length(), LinkCodes.digits(site)));
            }
        }
        throw new BadInputException("'" + link + "' is not a known simulator's link; expected"
                + " ishikawapuyo.net/simu/pn.html?, ips.karou.jp/simu/pn.html?, puyop.com/s/,"
                + " pndsng.com/puyo/index.html? or puyonexus.com/chainsim/?chain= and then a field");
    }

    public Simulator site() {
        return site;
    }

    /** All 13 rows. */
    public Grid field() {
        return field;
    }

    public List<Pair> pairs() {
        if (queue.length() % 2 != 0) {
            throw queue.fault(queue.length() - 1, "is half a pair; each pair is two characters");
        }
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < queue.length(); i += 2) {
            Pair pair = pairAt(i);
            placementAt(i + 1, pair);
            pairs.add(pair);
        }
        return pairs;
    }

    /** Those of the first pairs, up to one that is not placed. */
    public List<Placement> placements() {
        List<Pair> pairs = pairs();
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> placementAt(2 * i + 1, pairs.get(i)))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    public Optional<Goal> goal() {
        if (goal.length() == 0) {
            return Optional.empty();
        }
        if (goal.length() != 3) {
            throw goal.fault(Math.min(goal.length() - 1, 3), "leaves the goal with other than three characters");
        }
        if (goal.digit(1) >= LinkCodes.GOAL_COLORS.size()) {
            throw goal.fault(1, "is not a goal's colour; expected 0 to 7");
        }
        for (GoalKind kind : GoalKind.values()) {
            int offset = goal.charAt(0) - LinkCodes.goal(kind);
            if (offset == 0 || (offset == 1 && kind != GoalKind.CLEAR)) {
                return Optional.of(
                        new Goal(kind, LinkCodes.GOAL_COLORS.get(goal.digit(1)), goal.digit(2), offset == 1));
            }
        }
        throw goal.fault(0, "is an unknown goal; expected one of 2 a b c d u v w x E F G H I J Q R");
    }

    private Pair pairAt(int index) {
        for (Puyo axis : Puyo.COLORS) {
            for (Puyo child : Puyo.COLORS) {
                Pair pair = new Pair(axis, child);
                if (LinkCodes.pair(site, pair) == queue.digit(index)) {
                    return pair;
                }
            }
        }
        boolean garbage = site != Simulator.PUYOP && GARBAGE_FALLS.indexOf(queue.charAt(index)) >= 0;
        throw queue.fault(index, garbage ? "is a fall of garbage, which Sumi does not play" : "is not a pair");
    }

    private Optional<Placement> placementAt(int index, Pair pair) {
        int code = queue.digit(index);
        if (code == LinkCodes.noPlacement(site)) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, Placement.INDEXES)
                .mapToObj(i -> Placement.ofIndex(pair, i))
                .filter(placement -> placement.isInsideField() && LinkCodes.placement(site, placement) == code)
                .findFirst()
                .orElseThrow(() -> queue.fault(index, "is not a placement")));
    }
}
