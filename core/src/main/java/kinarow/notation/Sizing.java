package kinarow.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import kinarow.Board;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.text.BoardFormatException.Kind;
import kinarow.text.Order;
import kinarow.wording.Prose;
import org.jspecify.annotations.Nullable;

/** Which size a cut has in the game, and what to say about one that has none. */
record Sizing(GameChoice choice, Order order) {
    boolean isFixed() {
        return choice.size().isPresent();
    }

    /** Whether the game's board is a single row, or a single column that is listed as one. */
    boolean isOneRow() {
        return choice.size()
                .filter(size -> order.lineLength(size) == size.cells())
                .isPresent();
    }

    /** How many cells each of so many rows can have, where the game leaves few choices. */
    List<Integer> rowLengths(int rows) {
        if (choice.sizesVary()) {
            return List.of();
        }
        List<Integer> lengths = new ArrayList<>();
        for (Size size : choice.flatSizes()) {
            if (rows == 1 || rows == (order.byColumns() ? size.width() : size.height())) {
                lengths.add(size.cells() / rows);
            }
        }
        return lengths;
    }

    /** A picture with labels is taken as drawn. */
    Order orderOf(Cut cut) {
        return cut.labelled ? Order.ROWS : order;
    }

    /** Whether the size is the given one or a standard one. Such a size goes before any other. */
    boolean isKnown(Size size) {
        return isFixed() || Game.standard(size.width(), size.height()).isPresent();
    }

    @Nullable
    Size sizeOf(Cut cut) {
        Size size = shown(cut);
        return size != null && choice.objection(size).isEmpty() && (!cut.needsKnownSize || isKnown(size)) ? size : null;
    }

    /**
     * The size of a cut, whether or not the game allows it. A flat run has a size only if its length is that of one of
     * the game's boards, or if it is a single row because no rectangle has that many cells.
     */
    private @Nullable Size shown(Cut cut) {
        if (!cut.isRectangle() || cut.isTooLarge()) {
            return null;
        } else if (!cut.isFlat()) {
            int rows = cut.rows.size();
            return orderOf(cut).byColumns() ? new Size(rows, cut.length(0)) : new Size(cut.length(0), rows);
        }
        for (Size size : choice.flatSizes()) {
            if (size.cells() == cut.size() && !(cut.labelled && choice.sizesVary())) {
                return size;
            }
        }
        boolean isRow = cut.labelled
                || (choice.flatSizes().size() > 1 && folds(cut.size()).isEmpty());
        if (!isRow || !choice.sizesVary() || cut.size() > Board.MAX_SIDE) {
            return null;
        }
        return orderOf(cut).byColumns() ? new Size(1, cut.size()) : new Size(cut.size(), 1);
    }

    /** Whether the cut is shaped like some game's board, though perhaps not this one's. */
    boolean hasShape(Cut cut) {
        Size size = shown(cut);
        return size != null && (isFixed() ? sizeOf(cut) != null : Math.min(size.width(), size.height()) > 1);
    }

    /** The rectangles that so many cells make, the squarest first. */
    private static List<String> folds(int cells) {
        List<String> sizes = new ArrayList<>();
        for (int rows = (int) Math.sqrt(cells); rows >= 2; rows--) {
            if (cells % rows == 0 && cells / rows <= Board.MAX_SIDE) {
                sizes.add(new Size(cells / rows, rows).toString());
                if (rows * rows < cells) {
                    sizes.add(new Size(rows, cells / rows).toString());
                }
            }
        }
        return sizes;
    }

    /** Why a cut of known symbols is no board of the game. */
    Refusal fault(Cut cut) {
        int start = cut.rows.get(0).from();
        if (cut.size() == 0) {
            return new Refusal(start, "found no cells, but expected a board");
        } else if (cut.isTooLarge()) {
            return Refusal.tooLarge(start);
        } else if (!cut.isRectangle()) {
            return raggedRow(cut);
        }
        Size size = shown(cut);
        if (size == null) {
            return wrongCount(cut);
        }
        String reason =
                "the board is " + size + ", but " + choice.objection(size).orElse("its spaces may be padding");
        Size turned = new Size(/* width= */ size.height(), /* height= */ size.width());
        if (isKnown(turned) && choice.objection(turned).isEmpty() && !cut.labelled) {
            return new Refusal(start, reason, Kind.OTHER_ORDER);
        }
        reason += spaceHint(cut, cut.length(0) < wantedLength(cut));
        return new Refusal(start, reason, isFixed() || choice.sizesVary() ? Kind.MALFORMED : Kind.OTHER_GAME);
    }

    private Refusal raggedRow(Cut cut) {
        int wanted = wantedLength(cut);
        int row = 0;
        while (cut.length(row) == wanted) {
            row++;
        }
        String reason =
                "row " + (row + 1) + " has " + Prose.count(cut.length(row), "cell") + ", but expected " + wanted;
        return new Refusal(cut.rows.get(row).from(), reason + spaceHint(cut, cut.length(row) < wanted));
    }

    /** The game's row length, or else the commonest; the longest, where trimming may have shortened the others. */
    private int wantedLength(Cut cut) {
        if (isFixed()) {
            Size size = choice.size().orElseThrow();
            return orderOf(cut).byColumns() ? size.height() : size.width();
        }
        Comparator<Integer> byVotes =
                Comparator.comparing(length -> cut.countsSpaces ? 0 : Collections.frequency(cut.lengths, length));
        return Collections.max(cut.lengths, byVotes.thenComparing(length -> length));
    }

    private Refusal wrongCount(Cut cut) {
        Size smallest = choice.flatSizes().get(0);
        String expected = choice.flatSizes().size() == 1
                ? smallest + " has " + smallest.cells()
                : "a standard game has 9, 42 or 225";
        String reason = "found " + Prose.count(cut.size(), "cell") + " in one run, but " + expected
                + spaceHint(cut, cut.size() < smallest.cells());
        List<String> folds = isFixed() ? List.of() : folds(cut.size());
        return new Refusal(cut.rows.get(0).from(), reason, folds.isEmpty() ? Kind.MALFORMED : Kind.OPEN_SIZE, folds);
    }

    private static String spaceHint(Cut cut, boolean tooShort) {
        if (!cut.countsSpaces) {
            return "";
        }
        return tooShort
                ? " (if empty cells are spaces, trailing spaces may have been trimmed)"
                : " (spaces count as cells here, and padding cannot be told from them)";
    }
}
