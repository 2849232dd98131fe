package kinarow.text;

import kinarow.Cell;
import kinarow.Game;

/**
 * Names moves for the author of a list: by the cell, with the number or pair that the list would have for it, as in {@code d1 (4)}.
 *
 * @param base what the list was read by; {@link MoveReader.Base#NONE} if it has no numbers
 */
public record MoveNames(Game game, Order order, MoveReader.Base base, boolean arePairs) {
    public String of(Cell cell) {
        if (base == MoveReader.Base.NONE) {
            return cell.toString();
        }
        int first = base == MoveReader.Base.ZERO ? 0 : 1;
        int index = (game.height() - 1 - cell.row()) * game.width() + cell.column();
        int position = 0;
        while (order.place(position, game.width(), game.height()) != index) {
            position++;
        }
        int length = order.lineLength(game.size());
        return cell + " ("
                + (arePairs
                        ? (first + position / length) + "," + (first + position % length)
                        : first + (game.gravity() ? cell.column() : position))
                + ")";
    }
}
