package kinarow.cli.grade.winner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Player;
import kinarow.cli.grade.AlwaysWrong.Trait;

/** Finds what on a board a mistaken win check could take for a line. */
final class NearMisses {
    /** What a count of stones may fail to start again at. */
    private enum Gap {
        EMPTY("an empty cell"),
        OTHERS("the other's stone"),
        BOTH("empty cells and the other's stones");

        final String words;

        Gap(String words) {
            this.words = words;
        }

        boolean isCrossed(char cell) {
            return this == BOTH || (this == EMPTY) == (cell == Board.EMPTY);
        }
    }

    private final Game game;
    private final Map<Cell, List<Shape>> byFirstCell = new HashMap<>();

    NearMisses(Game game, List<Shape> shapes) {
        this.game = game;
        for (Shape shape : shapes) {
            if (shape.gap().isEmpty()) {
                byFirstCell
                        .computeIfAbsent(shape.cells().get(0), cell -> new ArrayList<>())
                        .add(shape);
            }
        }
    }

    /** Each comes once as it is, and again with the details by which a check may trip over only some of its kind. */
    Set<Trait> on(Board board, Player player) {
        Set<Trait> traits = new LinkedHashSet<>();
        String cells = board.cells();
        for (int at = cells.indexOf(player.symbol()); at >= 0; at = cells.indexOf(player.symbol(), at + 1)) {
            Cell cell = board.cellAt(at);
            for (Shape shape : byFirstCell.getOrDefault(cell, List.of())) {
                if (shape.isFilled(board, player)) {
                    add(fault(shape.kind()), shape.details(), traits);
                }
            }
            for (Direction direction : Direction.values()) {
                for (Gap gap : Gap.values()) {
                    if (countsAcross(gap, board, cell, direction)) {
                        add("counts a line that runs across " + gap.words, List.of(direction.name()), traits);
                    }
                }
            }
        }
        return traits;
    }

    private static void add(String fault, List<String> details, Set<Trait> traits) {
        traits.add(new Trait(fault));
        details.forEach(detail -> traits.add(new Trait(fault, detail)));
    }

    private String fault(Shape.Kind kind) {
        return switch (kind) {
            case SHORT_RUN -> "counts " + (game.k() - 1) + " in a row";
            case WRAPPED -> "counts lines that wrap round an edge";
            default -> "counts a run longer than " + game.k();
        };
    }

    /** Whether a count from this stone gets to k only by going on across gaps. */
    private boolean countsAcross(Gap gap, Board board, Cell start, Direction direction) {
        char own = board.cells().charAt(board.indexOf(start));
        int stones = 1;
        int length = 1;
        for (; stones < game.k(); length++) {
            Cell cell = direction.from(start, length);
            if (!board.contains(cell)) {
                return false;
            }
            char symbol = board.cells().charAt(board.indexOf(cell));
            if (symbol != own && !gap.isCrossed(symbol)) {
                return false;
            }
            stones += symbol == own ? 1 : 0;
        }
        return length > stones;
    }
}
