package kinarow.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.survey.Arrangements;

/** The benchmarks' boards. They are seeded, so every run and both sides of a ratio get the same. */
final class Data {
    static final Path FOLDER = Path.of("bench/target/data");

    private Data() {}

    /** Even numbers give a random moment of a random game; odd ones, such a shape with its colours dealt again. */
    static Board connectFour(Random random, int number) {
        List<Integer> played = new ArrayList<>();
        int[] heights = new int[7];
        long[] stones = new long[2];
        while (played.size() < 42 && !Textbook.hasFour(stones[0]) && !Textbook.hasFour(stones[1])) {
            int column = random.nextInt(7);
            if (heights[column] < 6) {
                stones[played.size() % 2] |= 1L << (7 * column + heights[column]);
                played.add((5 - heights[column]++) * 7 + column);
            }
        }
        List<Integer> shape = played.subList(0, 1 + random.nextInt(played.size()));
        if (number % 2 == 1) {
            Collections.shuffle(shape, random);
        }
        char[] cells = ".".repeat(42).toCharArray();
        for (int move = 0; move < shape.size(); move++) {
            cells[shape.get(move)] = move % 2 == 0 ? 'X' : 'O';
        }
        return new Board(7, 6, new String(cells));
    }

    static List<Board> ticTacToe(boolean legal) {
        return new Arrangements(Game.ticTacToe())
                .stream()
                        .filter(board -> TicTacToeBenchmark.usual(rows(board)) == legal)
                        .toList();
    }

    static String[] rows(Board board) {
        return board.toString().replace('.', ' ').split("/", -1);
    }

    static Path ticTacToeLines() throws IOException {
        List<Board> legal = ticTacToe(true);
        List<Board> illegal = ticTacToe(false);
        Random random = new Random(1);
        return file("3x3.txt", 20_000_000, number -> {
            List<Board> from = random.nextInt(10) == 0 ? illegal : legal;
            return from.get(random.nextInt(from.size())).toString();
        });
    }

    static Path connectFourFile(String name, int count, Function<Board, String> format) throws IOException {
        Random random = new Random(2);
        return file(name, count, number -> format.apply(connectFour(random, number)));
    }

    static String digits(Board board) {
        StringBuilder text = new StringBuilder();
        board.cells()
                .chars()
                .forEach(cell -> text.append(text.isEmpty() ? "" : ",").append(".XO".indexOf(cell)));
        return text.toString();
    }

    /** Writes the file unless an earlier run has. */
    static Path file(String name, int lines, IntFunction<String> line) throws IOException {
        Path file = FOLDER.resolve(name);
        if (!Files.exists(file)) {
            Path draft = FOLDER.resolve("draft");
            try (Writer out = Files.newBufferedWriter(draft)) {
                for (int number = 0; number < lines; number++) {
                    out.append(line.apply(number)).append('\n');
                }
            }
            Files.move(draft, file);
        }
        return file;
    }
}
