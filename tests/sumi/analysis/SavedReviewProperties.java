package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Games;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;
import sumi.search.StopSignal;

class SavedReviewProperties {
    private static final List<GameFormat> FORMATS = List.of(GameFormat.SGF, GameFormat.PGN);

    @Property(tries = 15)
    void comesBackWholeThroughBothFormatsAndTurns(@ForAll long seed, @ForAll Symmetry turn) {
        GameTree tree = Games.annotated(
                Games.playedOut(Position.START, seed, 60), seed, List.of("a note", "two\nlines } [%clk 1]"));
        GameReview review = review(tree.mainLine());
        GameTree saved = SavedReview.into(SavedReview.into(tree, review), review);
        GameTree bare = tree;
        for (GameFormat format : FORMATS) {
            saved = read(format.write(saved));
            bare = read(format.write(bare));
            GameReview opened = SavedReview.of(saved, saved.mainLine()).orElseThrow();
            assertThat(opened.moves()).isEqualTo(review.moves());
            assertThat(opened.scores()).isEqualTo(review.scores());
            assertThat(saved.withoutReviews()).isEqualTo(bare);
        }
        GameTree turned = saved.turned(turn);
        assertThat(SavedReview.of(turned, turned.mainLine()).orElseThrow().moves())
                .isEqualTo(
                        review.moves().stream().map(move -> move.turned(turn)).toList());
    }

    @Example
    void keepsTheVerdictOnAPass() {
        Game game = GameReader.parse(Games.TO_A_PASS + " pass");
        for (GameFormat format : FORMATS) {
            GameTree saved = read(saved(game, format));
            assertThat(SavedReview.of(saved, game).orElseThrow().moves()).hasSize(9);
        }
    }

    @Example
    void survivesAnotherProgramsLineBreaks() {
        String text = saved(GameReader.parse("f5d6"), GameFormat.PGN).replace(" score=", "\r\n\u00A0 score=");
        assertThat(SavedReview.of(read(text), read(text).mainLine())).isPresent();
    }

    @Example
    void isNotUsedWhenDamagedNewerOrOfOtherMoves() {
        String text = saved(GameReader.parse("f5d6c3"), GameFormat.PGN);
        for (String changed : List.of(
                text.replace("sumi 1", "sumi 2"),
                text.replace("by=search", "by=hunch"),
                text.replaceFirst("line=\\w+", "line=a1"),
                text.replaceFirst("best=\\S+", "best=-60.00"),
                text.replace("2. c3", "2. c4"),
                text.replace("[Event \"?\"]", "[Event \"XOT\"]"))) {
            GameTree tree = read(changed);
            assertThat(SavedReview.of(tree, tree.mainLine())).as(changed).isEmpty();
        }
    }

    private static String saved(Game game, GameFormat format) {
        return format.write(SavedReview.into(GameTree.of(game), review(game)));
    }

    private static GameTree read(String text) {
        return ParsedGameReader.read(Input.of(text), 1).tree();
    }

    private static GameReview review(Game game) {
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            return new Reviewer(engine, ReviewSettings.atLevel(1).solvingFrom(6))
                    .review(game, new StopSignal(), _ -> {});
        }
    }
}
