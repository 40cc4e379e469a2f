package sumi.puzzle.puyo.nazo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            All Clear                  | clear all                | Clear every puyo
            clear all red puyos        | clear red                | Clear every red puyo
            3-chain                    | chain 3                  | Fire a chain of exactly 3 steps
            4 chain and clear coloured | chain 4 clear colored    | Clear every coloured puyo with a chain of exactly 4 steps
            at least 2 colours         | colors 2+                | Pop at least 2 colours at once
            12 or more blue cells      | cells 12+ blue           | Pop at least 12 blue puyos at once
            1 group                    | groups 1                 | Pop exactly 1 group at once
            group size 7 green         | size 7 green             | Pop a group of exactly 7 green puyos
            3 colors in total          | total colors 3           | Pop exactly 3 colours in all
            total-cells-6+-garbage     | total cells 6+ garbage   | Pop at least 6 garbage puyos in all
            """)
    void wordsAreReadInAnyOrder(String typed, String words, String sentence) {
        Goal goal = Goal.parse(typed);
        assertThat(goal).hasToString(words).isEqualTo(Goal.parse(words));
        assertThat(goal.describe()).isEqualTo(sentence);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fever", "chain", "chain 2 3", "clear 3", "chain 3 red", "clear red blue", "chain <3"})
    void anUnknownGoalIsRefusedByName(String words) {
        assertThatThrownBy(() -> Goal.parse(words)).hasMessageStartingWith("unknown goal '" + words + "'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cells 64         | a goal's number must be from 0 to 63, not 64
            groups 2 garbage | the goal is about groups of garbage, which forms none
            """)
    void anImpossibleGoalIsRefused(String words, String message) {
        assertThatThrownBy(() -> Goal.parse(words)).hasMessage(message);
    }
}
