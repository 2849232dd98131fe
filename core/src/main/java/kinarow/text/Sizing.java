package kinarow.text;

import java.util.List;
import kinarow.Board;
import kinarow.Game;
import org.jspecify.annotations.Nullable;

/**
 * Which sizes a reader takes, and what it says about text of any other.
 *
 * @param given the only size if {@code kind} is FIXED; otherwise, if present, the size of a flat run
 */
record Sizing(Kind kind, @Nullable Size given) {
    enum Kind {
        FIXED,
        STANDARD,
        ANY
    }

    record Size(int width, int height) {
        int cells() {
            return width * height;
        }

        @Override
        public String toString() {
            return width + "x" + height;
        }
    }

    SpaceCells spaceCells(Order order, boolean quoted) {
        return kind == Kind.FIXED && given != null
                ? new SpaceCells(rowLength(given, order), given.cells(), false, quoted)
                : new SpaceCells(0, 0, kind == Kind.ANY, quoted);
    }

    /** The layout's size if it is the given one or a standard one. */
    @Nullable
    Size familiar(Layout layout, Order order) {
        if (!layout.isRectangle()) {
            return null;
        } else if (given != null && (kind == Kind.FIXED || layout.isFlat())) {
            return fits(layout, order, given) ? given : null;
        }
        for (Game game : Game.standard()) {
            Size size = new Size(game.width(), game.height());
            if (fits(layout, order, size)) {
                return size;
            }
        }
        return null;
    }

    /** The size that the layout shows by itself, if any size will do. A flat run shows one only if it cannot be folded. */
    @Nullable
    Size own(Layout layout, Order order) {
        if (kind != Kind.ANY
                || !layout.isRectangle()
                || Math.max(layout.rowLength(), layout.rows().size()) > Board.MAX_SIDE) {
            return null;
        }
        for (int rows = 2; layout.isFlat() && rows < layout.rowLength(); rows++) {
            if (layout.rowLength() % rows == 0) {
                return null;
            }
        }
        return layout.isFlat() && given != null ? null : shown(layout, order);
    }

    BoardFormatException refusal(Layout layout, Order order) {
        List<List<Token>> rows = layout.rows();
        if (isTooLarge(layout)) {
            return new BoardFormatException(layout.start(0), BoardReader.TOO_LARGE);
        } else if (layout.isFlat()) {
            return new BoardFormatException(layout.start(0), wrongCount(layout));
        }
        boolean fixed = kind == Kind.FIXED && given != null;
        int wanted = fixed && given != null ? rowLength(given, order) : usualLength(layout);
        for (int row = 0; row < rows.size() && !layout.isRectangle(); row++) {
            int length = rows.get(row).size();
            if (length != wanted) {
                return new BoardFormatException(
                        layout.start(row),
                        "row " + (row + 1) + " has " + cells(length) + ", but expected " + wanted
                                + spaceHint(layout, length < wanted));
            }
        }
        Size shown = shown(layout, order);
        String reason = fixed
                ? "expected " + given + spaceHint(layout, layout.rowLength() < wanted)
                : "that is no standard game (3x3, 7x6 or 15x15); say how many in a row win with --k";
        if (familiar(layout, order.byColumns() ? Order.ROWS : Order.COLUMNS) != null) {
            reason += "; if rows and columns are swapped, see --order";
        }
        return new BoardFormatException(layout.start(0), "the board is " + shown + ", but " + reason);
    }

    private String wrongCount(Layout layout) {
        int count = layout.rowLength();
        if (count == 0) {
            return "found no cells, but expected a board";
        }
        String found = "found " + cells(count) + " in one run, but ";
        if (given != null) {
            return found + given + " has " + given.cells() + spaceHint(layout, count < given.cells());
        }
        return found + "a standard game has 9, 42 or 225" + spaceHint(layout, count < 9) + "; for another, give "
                + (kind == Kind.STANDARD ? "--k and " : "") + "--size WxH";
    }

    private static String spaceHint(Layout layout, boolean tooShort) {
        if (!layout.spacesCount()) {
            return "";
        } else if (tooShort) {
            return " (if empty cells are spaces, trailing spaces may have been trimmed)";
        }
        for (List<Token> row : layout.rows()) {
            if (!row.isEmpty() && row.get(row.size() - 1).isBlank()) {
                return " (spaces count as cells here, and padding cannot be told from them)";
            }
        }
        return "";
    }

    /** The commonest row length; the longest, if several are as common or trimming may have shortened the others. */
    private static int usualLength(Layout layout) {
        int best = 0;
        int bestVotes = 0;
        for (List<Token> row : layout.rows()) {
            int votes = 0;
            for (List<Token> other : layout.rows()) {
                votes += other.size() == row.size() || layout.spacesCount() ? 1 : 0;
            }
            if (votes > bestVotes || (votes == bestVotes && row.size() > best)) {
                best = row.size();
                bestVotes = votes;
            }
        }
        return best;
    }

    private static boolean isTooLarge(Layout layout) {
        return layout.isFlat()
                ? layout.rowLength() > Board.MAX_SIDE * Board.MAX_SIDE
                : layout.rows().size() > Board.MAX_SIDE || layout.rowLength() > Board.MAX_SIDE;
    }

    private static boolean fits(Layout layout, Order order, Size size) {
        return layout.rows().size() * layout.rowLength() == size.cells()
                && (layout.isFlat() || layout.rowLength() == rowLength(size, order));
    }

    private static Size shown(Layout layout, Order order) {
        int rows = layout.rows().size();
        return order.byColumns() ? new Size(rows, layout.rowLength()) : new Size(layout.rowLength(), rows);
    }

    private static int rowLength(Size size, Order order) {
        return order.byColumns() ? size.height() : size.width();
    }

    private static String cells(int count) {
        return count + (count == 1 ? " cell" : " cells");
    }
}
