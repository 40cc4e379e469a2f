package sumi.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class TableTest {
    private final Table table = new Table(Table.right("#", 3), Table.left("move", 4), Table.right("score", 6));

    @Test
    void alignsItsCells() {
        assertThat(table.heading()).isEqualTo("  #  move  score");
        assertThat(table.row(12, "f5", "+2")).isEqualTo(" 12  f5       +2");
        assertThat(table.row(12, "f5")).isEqualTo(" 12  f5");
    }

    @Test
    void keepsCellsApartThatAreTooWide() {
        assertThat(table.row(12345, "f5d6c3", "+2")).isEqualTo("12345 f5d6c3  +2");
    }
}
