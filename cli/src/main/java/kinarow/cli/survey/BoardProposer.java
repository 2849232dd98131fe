package kinarow.cli.survey;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kinarow.Board;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Replay;
import kinarow.Starter;

/** Makes boards from random play, many with one slip in them. It only proposes: the checker says what each one is. */
final class BoardProposer {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private final Game game;
    private final Random random;
    private final Board shape;
    private final int size;
    private char[] cells = new char[0];

    BoardProposer(Game game, Random random) {
        this.game = game;
        this.random = random;
        shape = Board.empty(game.width(), game.height());
        size = shape.cells().length();
    }

    Board next() {
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(order, random);
        // Turns seldom get stuck unless the stones stand in a few tall columns.
        boolean narrow = game.gravity() && random.nextInt(5) == 0;
        if (narrow) {
            BitSet favoured = new BitSet();
            random.ints(2 + random.nextInt(3), 0, game.width()).forEach(favoured::set);
            order.sort(Comparator.comparing(cell -> !favoured.get(cell % game.width())));
        }
        int end = gameLength(order);
        // Random play hardly ever fills a board, so some games change their last moves until they do.
        boolean aimsAtDraw = random.nextInt(20) == 0 && size <= 400;
        for (int retries = aimsAtDraw ? 150 : 0; retries > 0 && end < size; retries--) {
            int from = Math.max(0, end - 1 - random.nextInt(game.gravity() ? 8 : 2));
            Collections.swap(order, end - 1, from + random.nextInt(size - from));
            end = gameLength(order);
        }
        int length = switch (aimsAtDraw ? 2 : random.nextInt(6)) {
            case 0, 1 -> random.nextInt(end + 1);
            case 2, 3 -> end;
            case 4 -> end + 1 + random.nextInt(3);
            default -> end + random.nextInt(size - end + 1);
        };
        boolean oStarts = game.first() == Starter.O || (game.first() == Starter.EITHER && random.nextBoolean());
        cells = shape.cells().toCharArray();
        List<Cell> moves = moves(order);
        for (int move = 0; move < Math.min(length, size); move++) {
            cells[shape.indexOf(moves.get(move))] = (move % 2 == 0) == oStarts ? 'O' : 'X';
        }
        if (narrow && !aimsAtDraw) {
            swapColours(12);
        } else if (!aimsAtDraw) {
            slip();
        }
        return new Board(game.width(), game.height(), new String(cells));
    }

    /** Under gravity only each cell's column counts. */
    private List<Cell> moves(List<Integer> order) {
        int[] heights = new int[game.width()];
        List<Cell> moves = new ArrayList<>();
        for (int cell : order) {
            int column = cell % game.width();
            moves.add(game.gravity() ? new Cell(column, heights[column]++) : shape.cellAt(cell));
        }
        return moves;
    }

    private int gameLength(List<Integer> order) {
        return game.replay(moves(order)) instanceof Replay.Illegal illegal ? illegal.number() - 1 : size;
    }

    private void slip() {
        switch (random.nextInt(10)) {
            case 0 -> cells[random.nextInt(size)] = "XO.".charAt(random.nextInt(3));
            case 1 -> recolour(any('X', new BitSet()), 'O');
            case 2 -> recolour(any('O', new BitSet()), 'X');
            case 3 -> swap(any(random.nextBoolean() ? 'X' : 'O', new BitSet()), any(Board.EMPTY, new BitSet()));
            case 4, 5 -> swapColours(4);
            case 6 -> plantLines();
            default -> {}
        }
    }

    private void swapColours(int most) {
        for (int swaps = 1 + random.nextInt(most); swaps > 0; swaps--) {
            swap(any('X', new BitSet()), any('O', new BitSet()));
        }
    }

    /** Draws a line or two, which play seldom makes when k is large, and then restores the balance of stones. */
    private void plantLines() {
        BitSet lines = new BitSet();
        int through = random.nextInt(size);
        for (int count = 1 + random.nextInt(2), stone = random.nextInt(2); count > 0; count--) {
            plantLine(through, "XO".charAt(stone), lines);
            through = random.nextBoolean() ? through : random.nextInt(size);
            stone = random.nextInt(4) == 0 ? 1 - stone : stone;
        }
        for (int cell = 0; game.gravity() && cell < size - game.width(); cell++) {
            if (cells[cell] != Board.EMPTY && cells[cell + game.width()] == Board.EMPTY) {
                cells[cell + game.width()] = "XO".charAt(random.nextInt(2));
            }
        }
        int lead = game.first() == Starter.O ? random.nextInt(2) : -random.nextInt(2);
        for (char cell : cells) {
            lead += cell == 'X' ? 1 : cell == 'O' ? -1 : 0;
        }
        for (int surplus = Math.abs(lead); surplus > 0; surplus--) {
            int free = any(Board.EMPTY, lines);
            while (game.gravity()
                    && free >= 0
                    && free + game.width() < size
                    && cells[free + game.width()] == Board.EMPTY) {
                free += game.width();
            }
            recolour(free >= 0 ? free : any(lead > 0 ? 'X' : 'O', lines), lead > 0 ? 'O' : 'X');
            surplus -= free >= 0 ? 0 : 1;
        }
    }

    private void plantLine(int through, char stone, BitSet lines) {
        int k = Math.min(game.k(), Board.MAX_SIDE);
        int[] step = STEPS[random.nextInt(STEPS.length)];
        Cell centre = shape.cellAt(through);
        List<Cell> track = new ArrayList<>();
        for (int i = -2 * k; i <= 2 * k; i++) {
            track.add(new Cell(centre.column() + i * step[0], centre.row() + i * step[1]));
        }
        track.removeIf(cell -> !shape.contains(cell));
        int length = Math.min(track.size(), new int[] {k - 1, k, k, k, k + 1, 2 * k - 1, 2 * k}[random.nextInt(7)]);
        int start = Math.max(0, Math.min(track.size() - length, track.indexOf(centre) - random.nextInt(length + 1)));
        for (Cell cell : track.subList(start, start + length)) {
            cells[shape.indexOf(cell)] = stone;
            lines.set(shape.indexOf(cell));
        }
    }

    /** A cell that holds the symbol and is not spared, or -1. */
    private int any(char symbol, BitSet spared) {
        for (int tried = 0, cell = random.nextInt(size); tried < size; tried++, cell = (cell + 1) % size) {
            if (cells[cell] == symbol && !spared.get(cell)) {
                return cell;
            }
        }
        return -1;
    }

    private void recolour(int cell, char symbol) {
        if (cell >= 0) {
            cells[cell] = symbol;
        }
    }

    private void swap(int first, int second) {
        if (first >= 0 && second >= 0) {
            char held = cells[first];
            cells[first] = cells[second];
            cells[second] = held;
        }
    }
}
