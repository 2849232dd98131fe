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
import kinarow.Value;
import kinarow.cli.grade.Exam;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.Report;
import kinarow.cli.grade.course.CourseExam;
import kinarow.cli.grade.player.Bot;
import kinarow.cli.grade.player.CourseBot;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.grade.run.Interview;
import kinarow.cli.grade.run.ProcessPool;
import kinarow.cli.grade.run.Program;
import kinarow.cli.io.Progress;
import kinarow.cli.survey.AllPositions;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;
import kinarow.options.Options;
import org.jspecify.annotations.Nullable;

/** Asks a bot for its move in every position of a small game. In a larger one it plays it, and then asks a sample. */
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
    private final Solvers solvers;
    private final Solvers glances;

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
        Bot.requireStarter(game);
        sample.ifPresent(count -> Sampler.requireCount(game, count));
        allPositions = Arrangements.areFew(game) ? AllPositions.of(game) : List.of();
        solvers = Solvers.of(given);
        glances = Solvers.forGlances(given);
    }

    /** A sample takes time, so it is not drawn until a bot has loaded. */
    private synchronized Syllabus syllabus() {
        if (syllabus == null) {
            syllabus = sample.isPresent()
                    ? Syllabus.sample(game, solvers, sides, sample.getAsInt(), seed)
                    : Syllabus.whole(game, allPositions, sides);
        }
        return syllabus;
    }

    @Override
    public Report give(Program program) {
        Bot bot = new Bot(program, given, progress);
        if (allPositions.isEmpty() || !(bot.convention instanceof CourseBot course)) {
            return grade(bot, program);
        }
        Interview interview = new Interview(program, course.protocol(), progress);
        return new CourseExam(game, allPositions).give(course.file(), interview, () -> {
            BotReport report = grade(bot, program);
            return new CourseExam.Played(
                    report,
                    report.answers().stream()
                            .flatMap(answer -> mistakeForCourse(answer).stream())
                            .toList());
        });
    }

    /** The course takes only a legal move, in a tuple. The host writes any other sequence in square brackets. */
    private static Optional<Fault> mistakeForCourse(Answer answer) {
        String text = answer.reply().text();
        if (answer.move().isPresent() && text.startsWith("(")) {
            return Optional.empty();
        }
        String conduct =
                answer.move().isEmpty() ? answer.inWords() : "it returned " + text + ", but should return a tuple";
        return Optional.of(CourseExam.mistake(answer.question().board(), conduct));
    }

    private BotReport grade(Bot bot, Program program) {
        return sample.isPresent() ? playAndSample(bot) : askEverything(bot, program);
    }

    private BotReport playAndSample(Bot bot) {
        Answers answers = new Answers(bot);
        boolean isSampledFirst = !bot.canPlay();
        if (isSampledFirst) {
            answers.ask(syllabus().questions());
        }
        Value atStart = glances.get().value(game.start());
        List<Player> played = sides.stream()
                .filter(side -> atStart != Value.winFor(side.opponent()))
                .toList();
        List<Duels> duels =
                ProcessPool.eachAtOnce(played, side -> Duels.play(game, side, bot, solvers, seed, progress));
        Map<Player, Standing> standings = new EnumMap<>(Player.class);
        duels.forEach(
                each -> standings.put(each.side(), each.loss().isPresent() ? Standing.BEATEN : Standing.HELD_OUT));
        List<Loss> losses = duels.stream().flatMap(each -> each.loss().stream()).toList();
        if (bot.needsHistory(
                duels.stream().flatMap(each -> each.games().stream()).toList())) {
            Syllabus none = Syllabus.none(game, sides, seed);
            return new BotReport(none, List.of(), standings, losses, duels, new BotFaults(none, List.of()), false);
        } else if (!isSampledFirst) {
            answers.ask(syllabus().questions());
        }
        answers.askAgain(syllabus().questions().stream().limit(ASKED_TWICE).toList());
        List<Answer> worst = answers.worst().parallelStream()
                .map(answer -> answer.withSlowerWinSound(glances))
                .toList();
        return new BotReport(
                syllabus(), worst, standings, losses, duels, new BotFaults(syllabus(), worst), answers.vary());
    }

    private BotReport askEverything(Bot bot, Program program) {
        Answers answers = new Answers(bot);
        askAgainForProof(answers, answers.ask(syllabus().questions()));
        List<Answer> worst = answers.worst();
        List<OwnGames> ownGames = ownGames(answers);
        Map<Player, Standing> standings = new EnumMap<>(Player.class);
        ownGames.forEach(games -> standings.put(games.side, standing(games, answers, program, worst.size())));
        List<Loss> losses = ownGames.stream()
                .flatMap(games -> games.shortestLoss().stream())
                .toList();
        return new BotReport(
                syllabus(), worst, standings, losses, List.of(), new BotFaults(syllabus(), worst), answers.vary());
    }

    /**
     * A proof rests on the positions of its own games, so those are asked several times, within about the time of the
     * first pass. A fault that does not repeat also shows that it varies.
     */
    private void askAgainForProof(Answers answers, long firstPass) {
        Stream<Question> own = ownGames(answers).stream().flatMap(games -> games.questions.stream());
        Stream<Question> faulty =
                answers.worst().stream().filter(Answer::isFault).map(Answer::question);
        long round = answers.askAgain(Stream.concat(own, faulty).distinct().toList());
        long rounds = Math.min(MOST_FURTHER_ROUNDS, Math.max(firstPass, LEAST_NANOS) / Math.max(1, round) - 1);
        List<Question> further = new ArrayList<>();
        for (OwnGames games : ownGames(answers)) {
            if (rounds > 0 && games.shortestLoss().isEmpty()) {
                Collections.nCopies((int) rounds, games.questions).forEach(further::addAll);
            }
        }
        answers.askAgain(further);
    }

    private List<OwnGames> ownGames(Answers answers) {
        return sides.stream().map(side -> new OwnGames(game, side, answers)).toList();
    }

    private Standing standing(OwnGames games, Answers answers, Program program, int answered) {
        Optional<Loss> loss = games.shortestLoss();
        if (loss.isPresent()) {
            return loss.get().cause().isEmpty() ? Standing.LOST_FROM_START : Standing.BEATEN;
        } else if (answers.vary()) {
            return Standing.VARIES;
        } else if (program.drawsRandomNumbers()) {
            return Standing.RANDOM;
        }
        return answered == syllabus().questions().size() ? Standing.UNBEATABLE : Standing.UNANSWERED;
    }
}
