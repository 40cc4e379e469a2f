package sumi.gui.settings;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sumi.analysis.ReviewSettings;
import sumi.gui.parts.Theme;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.session.Mode;

/** One thing that the window remembers, and how it is written. {@code parse} throws for a text that it cannot read. */
public record Setting<T>(String key, T byDefault, Function<String, T> parse, Function<T, String> format) {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<Theme> THEME = choice("theme", Theme.DARK);
    public static final Setting<Optional<Rectangle>> BOUNDS =
            optional("bounds", Setting::rectangle, box -> box.x + " " + box.y + " " + box.width + " " + box.height);
    public static final Setting<Boolean> MAXIMIZED = flag("maximized");
    public static final Setting<SideTab> TAB = choice("tab", SideTab.ANALYSIS);

    public static final Setting<Mode> MODE = choice("engine-plays", Mode.WHITE);
    public static final Setting<Integer> LEVEL = number("level", 6, 0, Limits.MAX_LEVEL);
    public static final Setting<Boolean> ANALYSES = flag("analysis");
    public static final Setting<Integer> ANALYSIS_LEVEL =
            number("analysis-level", Limits.MAX_LEVEL, 1, Limits.MAX_LEVEL);
    public static final Setting<Integer> REVIEW_LEVEL =
            number("review-level", ReviewSettings.DEFAULT.limits().level(), 1, Limits.MAX_LEVEL);

    public static final Setting<Boolean> NUMBERS = flag("move-numbers");
    public static final Setting<Boolean> MOBILITY = flag("mobility");
    public static final Setting<Boolean> STABLE_DISCS = flag("stable-discs");
    public static final Setting<Boolean> PARITY = flag("parity");

    /** The latest first. */
    public static final Setting<List<Path>> RECENT_FILES = define(
            "recent-files",
            List.of(),
            text -> text.lines().map(Path::of).toList(),
            paths -> paths.stream().map(Path::toString).collect(Collectors.joining("\n")));

    public static final Setting<Optional<Path>> FOLDER = optional("folder", Path::of, Path::toString);
    public static final Setting<Optional<Path>> DATABASE = optional("database", Path::of, Path::toString);
    public static final Setting<String> PLAYER = define("player", "", text -> text, text -> text);

    static List<Setting<?>> all() {
        return ALL;
    }

    private static <T> Setting<T> define(
            String key, T byDefault, Function<String, T> parse, Function<T, String> format) {
        Setting<T> setting = new Setting<>(key, byDefault, parse, format);
        ALL.add(setting);
        return setting;
    }

    private static Setting<Boolean> flag(String key) {
        return define(
                key,
                false,
                text -> switch (text.strip().toLowerCase(Locale.ROOT)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw new IllegalArgumentException(text);
                },
                String::valueOf);
    }

    private static Setting<Integer> number(String key, int byDefault, int least, int most) {
        return define(
                key,
                byDefault,
                text -> Require.inRange(key, Integer.parseInt(text.strip()), least, most),
                String::valueOf);
    }

    private static <E extends Enum<E>> Setting<E> choice(String key, E byDefault) {
        return define(
                key,
                byDefault,
                text -> Enum.valueOf(byDefault.getDeclaringClass(), text.strip().toUpperCase(Locale.ROOT)),
                value -> value.name().toLowerCase(Locale.ROOT));
    }

    private static <T> Setting<Optional<T>> optional(
            String key, Function<String, T> parse, Function<T, String> format) {
        return define(
                key,
                Optional.empty(),
                text -> text.isEmpty() ? Optional.empty() : Optional.of(parse.apply(text)),
                value -> value.map(format).orElse(""));
    }

    private static Rectangle rectangle(String text) {
        int[] sides =
                Stream.of(text.strip().split(" +")).mapToInt(Integer::parseInt).toArray();
        if (sides.length != 4) {
            throw new IllegalArgumentException(text);
        }
        return new Rectangle(sides[0], sides[1], sides[2], sides[3]);
    }
}
