package sumi.game.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.Games;
import sumi.game.MoveNode;
import sumi.game.Tag;
import sumi.io.Input;

class RoundTripProperties {
    private static final List<String> MARKS = List.of("!", "?", "!!", "??", "!?", "?!", "$1", "$140");

    /** A game with all that one format can say of it. */
    record Sample(Tag.Format source, GameTree tree) {
        GameFormat format() {
            return GameFormat.valueOf(source.name());
        }
    }

    @Property(tries = 300)
    void aFormatKeepsEverything(@ForAll("samples") Sample sample) {
        GameTree read = readBack(sample.tree(), sample.format());
        assertThat(read.root()).isEqualTo(sample.tree().root());
        assertThat(read.recorded().info().withResult(null))
                .isEqualTo(sample.tree().recorded().info());
    }

    @Property(tries = 150)
    void anEditedGameKeepsItsTags(@ForAll("samples") Sample sample, @ForAll long seed) {
        GameCursor loaded = GameCursor.atEndOf(readBack(sample.tree(), sample.format()));
        GameTree edited =
                loaded.play(Games.playedOut(loaded.position(), seed, 3).moves()).tree();
        GameTree read = readBack(edited, sample.format());
        assertThat(read.root()).isEqualTo(edited.root());
        assertThat(read.recorded().info().tags())
                .isEqualTo(sample.tree().recorded().info().tags());
    }

    @Property(tries = 400)
    void whatAnyFormatWritesIsRead(@ForAll("samples") Sample sample, @ForAll GameFormat format) {
        GameTree read = readBack(sample.tree(), format);
        assertThat(read.mainLine().position())
                .isEqualTo(sample.tree().mainLine().position());
        assertThat(format.write(read)).isEqualTo(format.write(sample.tree()));
    }

    @Provide
    Arbitrary<Sample> samples() {
        Arbitrary<List<String>> texts = Arbitraries.of(
                        "]",
                        "[",
                        "}",
                        "{",
                        "\"",
                        "\"]",
                        "\\",
                        ";",
                        "%",
                        "#",
                        ":",
                        "(;GM[2]",
                        "[Event \"x\"]",
                        "é墨",
                        "f5",
                        "1-0",
                        " ",
                        "\n",
                        "\033")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts))
                .list()
                .ofSize(6);
        return Combinators.combine(Arbitraries.of(Tag.Format.class), Games.any(), Arbitraries.longs(), texts)
                .as(RoundTripProperties::sample);
    }

    private static Sample sample(Tag.Format format, Game game, long seed, List<String> texts) {
        List<Tag> tags = new ArrayList<>();
        texts.forEach(text -> tags.add(new Tag(format, "X" + tags.size() / 2, GameInfo.oneLine(text))));
        GameInfo info =
                GameInfo.of(texts.get(0), texts.get(1), texts.get(2), "").withTags(tags);
        GameTree tree = Games.annotated(game.withInfo(info), seed, texts);
        MoveNode root = tagged(tree.root(), format, texts, new SplittableRandom(seed));
        return new Sample(format, new GameTree(tree.recorded(), root));
    }

    /** With tags on some of the moves below, and in GGF without variations. */
    private static MoveNode tagged(MoveNode node, Tag.Format format, List<String> texts, SplittableRandom random) {
        List<MoveNode> replies = new ArrayList<>();
        for (MoveNode reply : node.replies()) {
            List<Tag> tags = random.ints(Math.max(0, random.nextInt(-3, 3)), 0, texts.size())
                    .mapToObj(at -> switch (format) {
                        case PGN -> new Tag(format, MARKS.get(random.nextInt(MARKS.size())), "");
                        case SGF -> new Tag(format, "Y" + at % 2, texts.get(at));
                        case GGF -> new Tag(format, "Y" + at % 2, GameInfo.oneLine(texts.get(at)));
                    })
                    .toList();
            MoveNode marked = new MoveNode(reply.move(), reply.time(), reply.comment(), tags, reply.replies());
            if (replies.isEmpty() || format != Tag.Format.GGF) {
                replies.add(tagged(marked, format, texts, random));
            }
        }
        return new MoveNode(node.move(), node.time(), node.comment(), node.tags(), replies);
    }

    /** As the second game of a file, so that the first must end where it should. */
    private static GameTree readBack(GameTree tree, GameFormat format) {
        String text = format.write(tree) + "\n";
        boolean mayJoin = format == GameFormat.TRANSCRIPT;
        return ParsedGameReader.read(Input.of(mayJoin ? text : text + text), mayJoin ? 1 : 2)
                .tree();
    }
}
