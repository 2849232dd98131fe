package kinarow.cli.grade.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Play;
import kinarow.Player;
import kinarow.Starter;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.course.CourseExam;
import kinarow.cli.grade.run.Interview;
import kinarow.cli.grade.run.Program;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Progress;
import kinarow.cli.survey.AllPositions;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;
import kinarow.options.Options;
import org.jspecify.annotations.Nullable;

/** Asks a bot for its move in every position of a small game, or in a sample of a larger one. */
public final class BotExam implements Exam {
    public static final int USUAL_SAMPLE = 300;

    /** In a sample, so many positions are asked again. */
    private static final int ASKED_TWICE = 20;

    private static final int MOST_FURTHER_ROUNDS = 8;

    /** Even a bot that is through its first pass sooner gets so long for the further rounds. */
    private static final long LEAST_NANOS = 1_000_000_000;

    private final Options given;
    private final Game game;
    private final List<Player> sides;
    private final OptionalInt sample;
    private final long seed;
    private final Progress progress;

    /** Empty unless the game is small. */
    private final List<Play> allPositions;

    private @Nullable Syllabus syllabus;

    /** With no {@code sample}, the game must be small. */
    public BotExam(Options given, List<Player> sides, OptionalInt sample, long seed, Progress progress) {
        this.given = given;
        this.sides = sides;
        this.sample = sample;
        this.seed = seed;
        this.progress = progress;
        game = given.choice().game();
        if (game.first() == Starter.EITHER) {
            throw new Failure("a bot must know whose turn it is from the board, so --first must be x or o");
        }
        allPositions = Arrangements.areFew(game) ? AllPositions.of(game) : List.of();
        sample.ifPresent(count -> Sampler.requireCount(game, count));
    }

    /** A sample takes time, so it is not drawn until a bot has loaded. */
    private synchronized Syllabus syllabus() {
        if (syllabus == null) {
            syllabus = sample.isPresent()
                    ? Syllabus.sample(given, sides, sample.getAsInt(), seed)
                    : Syllabus.whole(game, allPositions, sides);
        }
        return syllabus;
    }

    @Override
    public Report give(Program program) {
        Convention convention = Convention.of(program, given);
        if (allPositions.isEmpty() || !(convention instanceof CourseBot course)) {
            return play(program, convention);
        }
        Interview interview = new Interview(program, course.protocol(), progress);
        return new CourseExam(game, allPositions).give(course.file(), interview, () -> {
            BotReport report = play(program, convention);
            return new CourseExam.Played(
                    report,
                    report.answers().stream()
                            .flatMap(answer -> CourseBot.mistake(answer).stream())
                            .toList());
        });
    }

    private BotReport play(Program program, Convention convention) {
        Syllabus asked = syllabus();
        Answers answers = new Answers(program, convention, progress);
        long firstPass = answers.ask(asked.questions());
        if (asked.isWhole()) {
            askAgainForProof(answers, firstPass);
        } else {
            answers.askAgain(asked.questions().stream().limit(ASKED_TWICE).toList());
        }

        List<Answer> worst = answers.worst();
        List<OwnGames> ownGames = asked.isWhole() ? ownGames(answers) : List.of();
        Map<Player, Standing> standings = new EnumMap<>(Player.class);
        ownGames.forEach(games -> standings.put(games.side, standing(games, answers, program, worst.size())));
        return new BotReport(
                asked,
                worst,
                standings,
                ownGames.stream()
                        .flatMap(games -> games.shortestLoss().stream())
                        .toList(),
                new BotFaults(asked, worst),
                answers.vary());
    }

    /**
     * A proof rests on the positions of its own games, so those are asked several times, within about the time of the
     * first pass. A fault that does not repeat also shows that it varies.
     */
    private void askAgainForProof(Answers answers, long firstPass) {
        Stream<Question> faulty =
                answers.worst().stream().filter(Answer::isFault).map(Answer::question);
        long round = answers.askAgain(
                Stream.concat(ownQuestions(answers).stream(), faulty).distinct().toList());
        long rounds = Math.min(MOST_FURTHER_ROUNDS, Math.max(firstPass, LEAST_NANOS) / Math.max(1, round) - 1);
        List<Question> further = new ArrayList<>();
        for (OwnGames games : ownGames(answers)) {
            if (rounds > 0 && games.shortestLoss().isEmpty()) {
                Collections.nCopies((int) rounds, games.questions).forEach(further::addAll);
            }
        }
        answers.askAgain(further);
    }

    private List<Question> ownQuestions(Answers answers) {
        return ownGames(answers).stream()
                .flatMap(games -> games.questions.stream())
                .toList();
    }

    private List<OwnGames> ownGames(Answers answers) {
        return sides.stream().map(side -> new OwnGames(game, side, answers)).toList();
    }

    private Standing standing(OwnGames games, Answers answers, Program program, int answered) {
        Optional<OwnGames.Loss> loss = games.shortestLoss();
        if (loss.isPresent()) {
            return loss.get().fault().isPresent() ? Standing.BEATEN : Standing.LOST_FROM_START;
        } else if (answers.vary()) {
            return Standing.VARIES;
        } else if (program.drawsRandomNumbers()) {
            return Standing.RANDOM;
        }
        return answered == syllabus().questions().size() ? Standing.UNBEATABLE : Standing.UNANSWERED;
    }
}
