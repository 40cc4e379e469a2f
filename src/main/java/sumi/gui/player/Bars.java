package sumi.gui.player;

import java.util.stream.DoubleStream;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;

/** The rows of a bar plot: a name, a bar, and what it stands for. */
final class Bars {
    private static final double NAME_WIDTH = 220;
    private static final double BAR_WIDTH = 200;

    private final Sheet sheet;
    private final double longest;

    /** {@code values} are all that the plot will show. */
    Bars(Sheet sheet, DoubleStream values) {
        this.sheet = sheet;
        longest = values.max().orElse(0);
    }

    /** Returns the whole row. */
    Span add(String name, double value, String figure, String remark) {
        double length = longest > 0 ? value / longest * (BAR_WIDTH - 8) : 0;
        sheet.row();
        return sheet.behind(sheet.width(), () -> {
            sheet.cell(name, Type.BODY, NAME_WIDTH);
            sheet.cell("", Type.BODY, BAR_WIDTH)
                    .drawing((pen, box) -> pen.box(
                            Ink.ACCENT.color(),
                            box.getX(),
                            box.getY() + 6,
                            Math.max(1, length),
                            box.getHeight() - 12,
                            3));
            sheet.cell(figure, Type.STRONG, 48).right();
            sheet.cell("  " + remark, Type.SMALL, sheet.room()).ink(Ink.QUIET);
        });
    }
}
