package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinarow.Board;
import kinarow.cli.grade.player.Bot;

/** Asks a bot about positions, and keeps every different answer that it gives to each. */
final class Answers {
    private final Bot bot;
    private final Map<Board, List<Answer>> byBoard = new LinkedHashMap<>();

    Answers(Bot bot) {
        this.bot = bot;
    }

    /** Returns how many nanoseconds the bot took. */
    long ask(List<Question> questions) {
        // The fullest boards are the quickest, so most is known before any time-out.
        List<Question> sorted = new ArrayList<>(questions);
        sorted.sort(Comparator.comparingInt(question -> -question.board().stones()));
        long start = System.nanoTime();
        List<Optional<Bot.Response>> responses =
                bot.ask(sorted.stream().map(Question::play).toList());
        long nanos = System.nanoTime() - start;
        for (int at = 0; at < sorted.size(); at++) {
            Question question = sorted.get(at);
            responses.get(at).ifPresent(response -> add(new Answer(question, response.reply(), response.attempt())));
        }
        return nanos;
    }

    /** The same, but for those that have cost a process, and are faults whatever it would say now. */
    long askAgain(List<Question> questions) {
        return ask(questions.stream()
                .filter(question -> to(question.board()).stream()
                        .noneMatch(answer -> answer.reply().isLast()))
                .toList());
    }

    private void add(Answer answer) {
        List<Answer> given = byBoard.computeIfAbsent(answer.question().board(), board -> new ArrayList<>(1));
        if (given.stream().noneMatch(other -> other.move().equals(answer.move()))) {
            given.add(answer);
        }
    }

    /** Empty if it has not got to the position. */
    List<Answer> to(Board board) {
        return byBoard.getOrDefault(board, List.of());
    }

    boolean vary() {
        return byBoard.values().stream().anyMatch(given -> given.size() > 1);
    }

    /** One for each position: no legal move is worse than a blunder, and that worse than a sound move. */
    List<Answer> worst() {
        Comparator<Answer> badness =
                Comparator.comparing((Answer answer) -> answer.move().isEmpty()).thenComparing(Answer::isFault);
        return byBoard.values().stream()
                .map(given -> Collections.max(given, badness))
                .toList();
    }
}
