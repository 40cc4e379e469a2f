package sumi.gui.game;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.gui.control.GameController;
import sumi.gui.control.ReviewResults;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;

/**
 * The move list. The main line stands in two columns, with the review's scores, and comments and variations stand
 * where they belong in it. A click goes to a move.
 */
public final class MoveTree {
    /** A larger tree, such as a repertoire, shows whole only the lines that the cursor is on. */
    private static final int MOST_UNFOLDED_MOVES = 300;

    private static final double INDENT = 10;
    private static final int DEEPEST_INDENT = 6;
    private static final double NUMBER_WIDTH = 23;
    private static final double MOVE_WIDTH = 40;
    private static final double SCORE_WIDTH = 44;

    private final GameController controller;
    private final SheetView view = new SheetView("Moves");
    private List<Object> shown = List.of();

    private MoveTree(GameController controller) {
        this.controller = controller;
    }

    /** {@code menu} opens on a right click, which also goes to the move. */
    public static JComponent of(GameController controller, JPopupMenu menu) {
        MoveTree list = new MoveTree(controller);
        list.view.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger()) {
                    SwingUtilities.updateComponentTreeUI(menu);
                    menu.show(list.view, event.getX(), event.getY());
                }
            }
        });
        controller.onChange(list::refresh);
        JScrollPane pane = Layouts.scrolled(list.view);
        pane.setColumnHeaderView(sides());
        pane.getColumnHeader().setOpaque(false);
        return pane;
    }

    private static JComponent sides() {
        SheetView sides = new SheetView("Sides");
        sides.display(sheet -> {
            sheet.row(Sheet.TEXT_ROW, 0);
            for (Color side : Color.values()) {
                sheet.cell("", Type.SMALL, NUMBER_WIDTH)
                        .drawing((pen, box) -> pen.disc(side, box.getMaxX() - 8, box.getCenterY(), 11));
                sheet.cell(side.toString(), Type.SMALL, sheet.width() / 2 - NUMBER_WIDTH)
                        .ink(Ink.QUIET);
            }
            sheet.rule();
        });
        return Layouts.sized(Layouts.padded(sides, 0), 0, 25);
    }

    /** Most changes, such as a new score of the analysis, leave the list as it is. */
    private void refresh() {
        GameTree tree = controller.cursor().tree();
        Game line = controller.cursor().line();
        ReviewResults review = controller.reviewResults();
        List<Object> state = List.of(tree, line, review, review.judgedIn(line), review.decidingPly(line));
        if (!state.equals(shown)) {
            shown = state;
            view.display(sheet -> new Layout(sheet, tree, line, review).mainLine());
        }
        view.select(controller.cursor().path());
    }

    private final class Layout {
        private final Sheet sheet;
        private final GameTree tree;
        private final Game followed;
        private final ReviewResults review;
        private final boolean folds;

        Layout(Sheet sheet, GameTree tree, Game followed, ReviewResults review) {
            this.sheet = sheet;
            this.tree = tree;
            this.followed = followed;
            this.review = review;
            folds = nodesFrom(tree.root()).skip(MOST_UNFOLDED_MOVES).findAny().isPresent();
        }

        void mainLine() {
            Game line = tree.mainLine();
            MoveNode node = tree.root();
            sheet.cell("", Type.BODY, 1).key(List.of());
            comment(node, List.of(), 0);
            if (line.moves().isEmpty()) {
                sheet.paragraph("No moves yet. Click the board, or type them under it.", Ink.QUIET);
            }
            int imposed = line.imposedPlies();
            boolean rowIsOpen = false;
            for (int ply = 0; ply < line.moves().size(); ply++) {
                Color side = line.mover(ply);
                if (side == Color.BLACK || !rowIsOpen) {
                    sheet.row();
                }
                sheet.tab(side == Color.BLACK ? 0 : sheet.width() / 2);
                cell(line, ply, ply < imposed);
                MoveNode next = node.replies().getFirst();
                rowIsOpen = next.comment().isEmpty() && node.replies().size() == 1;
                comment(next, line.moves().subList(0, ply + 1), 0);
                alternatives(node, line.upTo(ply), 1);
                node = next;
            }
            line.result().ifPresent(result -> {
                sheet.row();
                sheet.cell(result.margin() == 0 ? "Draw" : result.toString(), Type.STRONG, sheet.width())
                        .centred()
                        .ink(Ink.QUIET);
            });
        }

        private void cell(Game line, int ply, boolean isImposed) {
            Move move = line.moves().get(ply);
            Optional<MoveReview> verdict = review.verdict(line, ply);
            String mark = review.mark(line, ply);
            double width = sheet.width() / 2 - 2;
            Span box = sheet.behind(width, () -> {
                String number = move.isPass() ? "" : Integer.toString(line.moveNumber(ply));
                sheet.cell(number, Type.SMALL, NUMBER_WIDTH).right().ink(Ink.QUIET);
                sheet.cell(move + mark, move.isPass() ? Type.BODY : Type.STRONG, MOVE_WIDTH)
                        .ink(move.isPass() || isImposed ? Ink.QUIET : ink(verdict, mark));
                verdict.filter(MoveReview::isChosen)
                        .ifPresent(found -> sheet.cell(
                                        ScoreText.of(found.score(), found.scoreIsExact()),
                                        Type.SMALL,
                                        Math.min(SCORE_WIDTH, width - NUMBER_WIDTH - MOVE_WIDTH))
                                .right()
                                .ink(found.loss() > 0 ? ink(verdict, mark) : Ink.QUIET));
            });
            link(box, line.moves().subList(0, ply + 1), verdict);
        }

        /** The replies to a node but the main one. */
        private void alternatives(MoveNode node, Game before, int depth) {
            Map<Boolean, List<MoveNode>> byShown = node.replies().stream()
                    .skip(1)
                    .collect(Collectors.partitioningBy(other -> !folds || isFollowed(before.play(other.move()))));
            folded(byShown.getOrDefault(false, List.of()), before, depth);
            byShown.getOrDefault(true, List.of()).forEach(other -> variation(other, before, depth));
        }

        /** Only the first move of each, which a click unfolds. */
        private void folded(List<MoveNode> others, Game before, int depth) {
            if (!others.isEmpty()) {
                sheet.row(Sheet.TEXT_ROW + 2, indent(depth));
                sheet.word("or", Type.SMALL).ink(Ink.QUIET);
                for (MoveNode other : others) {
                    Span word = sheet.word(other.move() + (other.replies().isEmpty() ? "" : "…"), Type.BODY);
                    link(word, before.play(other.move()).moves(), Optional.empty());
                }
            }
        }

        private boolean isFollowed(Game game) {
            return followed.pliesInCommon(game) == game.moves().size();
        }

        private static double indent(int depth) {
            return INDENT * Math.min(depth, DEEPEST_INDENT);
        }

        private static Stream<MoveNode> nodesFrom(MoveNode node) {
            return Stream.concat(Stream.of(node), node.replies().stream().flatMap(Layout::nodesFrom));
        }

        private void variation(MoveNode first, Game before, int depth) {
            double indent = indent(depth);
            sheet.gap(2);
            sheet.gap(0);
            sheet.tab(indent - 4);
            sheet.behind(2, () -> moves(first, before, depth, indent))
                    .drawing((pen, box) -> pen.box(Ink.RULE.color(), box.getX(), box.getY(), 2, box.getHeight(), 1));
            sheet.gap(2);
        }

        private void moves(MoveNode first, Game before, int depth, double indent) {
            Game game = before;
            MoveNode parent = null;
            boolean rowIsOpen = false;
            for (MoveNode node = first; ; node = node.replies().getFirst()) {
                Game after = game.play(node.move());
                int ply = game.moves().size();
                if (!rowIsOpen) {
                    sheet.row(Sheet.TEXT_ROW + 2, indent);
                    sheet.word(after.moveNumber(ply) + ".", Type.SMALL).ink(Ink.QUIET);
                }
                boolean isFollowed = isFollowed(after);
                Optional<MoveReview> verdict = isFollowed ? review.verdict(followed, ply) : Optional.empty();
                String mark = isFollowed ? review.mark(followed, ply) : "";
                link(sheet.word(node.move() + mark, Type.BODY).ink(ink(verdict, mark)), after.moves(), verdict);
                rowIsOpen = isBrief(node.comment(), indent);
                if (!rowIsOpen) {
                    comment(node, after.moves(), indent);
                } else if (!node.comment().isEmpty()) {
                    sheet.word(node.comment(), Type.SMALL).ink(Ink.ACCENT);
                }
                if (parent != null) {
                    alternatives(parent, game, depth + 1);
                    rowIsOpen &= parent.replies().size() == 1;
                }
                if (node.replies().isEmpty()) {
                    return;
                }
                parent = node;
                game = after;
            }
        }

        /** Whether a comment can stand among a variation's moves. */
        private boolean isBrief(String comment, double indent) {
            return !comment.contains("\n") && Type.SMALL.widthOf(comment) < (sheet.width() - indent) / 2;
        }

        private void comment(MoveNode node, List<Move> path, double indent) {
            sheet.paragraph(
                    node.comment(),
                    Type.SMALL,
                    indent + 4,
                    row -> row.ink(Ink.ACCENT).onClick(() -> goTo(path)));
        }

        private void link(Span span, List<Move> path, Optional<MoveReview> verdict) {
            span.key(path).onClick(() -> goTo(path));
            verdict.ifPresent(found -> span.tip(ScoreText.typeset(found.describe())));
        }

        private void goTo(List<Move> path) {
            controller.goTo(controller.cursor().goTo(path));
        }

        private static Ink ink(Optional<MoveReview> verdict, String mark) {
            return verdict.filter(found -> found.loss() > 0)
                    .map(found -> Ink.ofVerdict(found, mark))
                    .filter(ink -> ink != Ink.BEST && ink != Ink.CLOSE)
                    .orElse(Ink.TEXT);
        }
    }
}
