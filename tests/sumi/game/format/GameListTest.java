package sumi.game.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import sumi.io.Input;

final class GameListTest {
    @Test
    void aBadGameKeepsItsPlaceInTheList() {
        GameList games = GameList.read(Input.of("f5d6\n\nf5a1\n\n(;GM[2]PB[Ink]PW[Snow];B[fe])"));
        assertThat(games.complete()).isTrue();
        assertThat(games.items())
                .map(GameList::label)
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("1.  f5d6"),
                        second -> assertThat(second).contains("illegal move a1"),
                        third -> assertThat(third).startsWith("3.  Ink – Snow"));
    }

    @Test
    void textWithNoSoundGameIsRefusedWithItsCause() {
        assertThatThrownBy(() -> GameList.read(Input.of("f5a1"))).hasMessageContaining("illegal move a1");
        assertThatThrownBy(() -> GameList.read(Input.of(""))).hasMessageContaining("no game found");
    }
}
