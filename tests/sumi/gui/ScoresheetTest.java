package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.protocol.client.MockEngine.WIPE_OUT;
import static sumi.protocol.client.MockEngine.WITH_PASS;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.io.BadInputException;
import sumi.io.Input;

final class ScoresheetTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(GameFormat.class)
    void savesTheWholeGameOrInObfThePositionShown(GameFormat format) {
        Scoresheet sheet = new Scoresheet(WITH_PASS.upTo(7));
        sheet.play(WITH_PASS.moves().get(7));
        sheet.goTo(3);
        assertThatThrownBy(() -> sheet.save(format, folder)).isInstanceOf(BadInputException.class);
        assertThat(sheet.isUnsaved()).isTrue();

        Path file = folder.resolve("game");
        sheet.save(format, file);
        Game read = GameList.read(Input.open(file)).items().getFirst().get();
        boolean onlyPosition = format == GameFormat.OBF;
        assertThat(sheet.isUnsaved()).isEqualTo(onlyPosition);
        if (onlyPosition) {
            assertThat(read.position()).isEqualTo(sheet.position());
        } else {
            assertThat(read.transcript()).isEqualTo(WITH_PASS.upTo(8).transcript());
        }
    }

    @Test
    void aGameSurvivesVariationsTriedInIt() {
        Scoresheet sheet = new Scoresheet(WIPE_OUT);
        for (String tried : new String[] {"c5", "e3"}) {
            sheet.goTo(1);
            sheet.play(Move.parse(tried));
        }
        sheet.swapLines();
        assertThat(sheet.whole()).isEqualTo(WIPE_OUT);
        assertThat(sheet.ply()).isEqualTo(1);
        assertThat(sheet.isUnsaved()).isFalse();
        sheet.swapLines();
        assertThat(sheet.whole().transcript()).isEqualTo("d3e3");
    }

    @Test
    void anUndoGivesBackTheTimeThatTheMoveTook() {
        Scoresheet sheet = new Scoresheet(Game.NEW);
        for (int ply = 0; ply < 4; ply++) {
            sheet.chargeThinking(Duration.ofSeconds(1L << ply));
            sheet.play(WIPE_OUT.moves().get(ply));
        }
        assertThat(sheet.thinkingTime()).hasSeconds(1 + 4);
        sheet.goTo(3);
        assertThat(sheet.thinkingTime()).hasSeconds(2);
    }
}
