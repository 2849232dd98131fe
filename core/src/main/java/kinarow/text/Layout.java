package kinarow.text;

import java.util.List;

/**
 * One way to cut text into rows of cells. A single row is a flat run, which takes its shape from the game.
 *
 * @param spacesCount whether spaces are cells in it, or would be if it had any
 */
record Layout(List<List<Token>> rows, boolean spacesCount) {
    boolean isFlat() {
        return rows.size() == 1;
    }

    int rowLength() {
        return rows.get(0).size();
    }

    boolean isRectangle() {
        for (List<Token> row : rows) {
            if (row.isEmpty() || row.size() != rowLength()) {
                return false;
            }
        }
        return !rows.isEmpty();
    }

    /** Where a row starts, or the last row before it that has any cells. */
    Token start(int row) {
        for (int before = row; before >= 0; before--) {
            if (!rows.get(before).isEmpty()) {
                return rows.get(before).get(0);
            }
        }
        return Token.START;
    }

    BoardFormatException fault(int row, int column, String expectation) {
        Token cell = rows.get(row).get(column);
        String place = (isFlat() ? "" : "row " + (row + 1) + ", ") + "cell " + (column + 1);
        return new BoardFormatException(cell, place + " is " + Quote.of(cell.text()) + ", but " + expectation);
    }
}
