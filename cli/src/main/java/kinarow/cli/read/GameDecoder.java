package kinarow.cli.read;

import kinarow.Game;
import kinarow.text.BoardFormatException;
import kinarow.text.MoveReader;
import kinarow.text.MoveReader.Base;

/** Reads entries as lists of moves. */
final class GameDecoder extends Decoder {
    private final Game game;
    private final MoveReader reader;
    private final boolean areLines;
    private final boolean hasScores;
    private final boolean hasRuns;

    GameDecoder(ReadOptions options, Format format, Style style, Sink sink) {
        super(options, sink);
        game = options.choice().game();
        reader = options.moveReader(style.base());
        areLines = format instanceof LineFormat lines && !lines.isJson();
        hasScores = style.hasScores();
        hasRuns = (game.gravity() ? game.width() : game.size().cells()) <= (style.base() == Base.ONE ? 9 : 10);
    }

    @Override
    void text(Entry.Text record) {
        if (record.isBlank()) {
            sink.skipped(record.last() - record.first() + 1);
            return;
        }
        String text = areLines ? listIn(record.toString().strip()) : record.toString();
        MoveReader.Moves moves;
        try {
            moves = reader.read(text);
        } catch (BoardFormatException fault) {
            habits.add(reader.baseOf(text));
            unreadable(record, fault);
            return;
        }
        habits.game = game;
        habits.add(moves.base());
        sink.game(record.first(), record.last(), game, moves.cells(), record.extras());
    }

    /** A first word that is a run of moves is the list. In a file of such lines, so is a first word of one move. */
    private String listIn(String line) {
        if (line.indexOf(' ') < 0 && line.indexOf('\t') < 0) {
            return line;
        }
        int end = 0;
        int digits = 0;
        int names = 0;
        for (; end < line.length() && line.charAt(end) > ' '; end++) {
            boolean isDigit = line.charAt(end) >= '0' && line.charAt(end) <= '9';
            digits += isDigit ? 1 : 0;
            names += isDigit && end > 0 && Character.isLetter(line.charAt(end - 1)) ? 1 : 0;
        }

        boolean isRun = (digits == end && digits > 1 && hasRuns && !(line.startsWith("10 ") && game.width() == 10))
                || (names > 1 && !line.substring(0, end).matches(".*[,;.].*"));
        habits.addLineOfWords(isRun);
        return isRun || (hasScores && (digits == end || names == 1)) ? line.substring(0, end) : line;
    }

    /** An array is a list of games if any of its elements is an array, or has several moves. */
    @Override
    void array(Entry.Array array) {
        if (array.members().stream()
                .map(Entry.Text::toString)
                .allMatch(member ->
                        member.matches("\"?[A-Za-z]{0,2}\\d{1,3}\"?") && !(hasRuns && member.matches("\"\\d{2,}\"")))) {
            text(array.whole());
        } else {
            array.members().forEach(this::text);
        }
    }
}
