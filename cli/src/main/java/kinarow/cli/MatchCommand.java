package kinarow.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Level;
import kinarow.cli.grade.match.Entrant;
import kinarow.cli.grade.match.Match;
import kinarow.cli.grade.match.MatchReport;
import kinarow.cli.grade.player.Bot;
import kinarow.cli.grade.player.Solvers;
import kinarow.cli.grade.run.ProcessPool;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.ProgramName;
import kinarow.cli.grade.run.TimeLimit;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Pipeline;
import kinarow.cli.io.Progress;
import kinarow.cli.io.Terminal;
import kinarow.options.Options;

final class MatchCommand extends Subcommand {
    private static final int USUAL_GAMES = 100;
    private static final int USUAL_GAMES_AGAINST_LEVEL = 20;
    private static final int MOST_GAMES = 10_000;

    private final Option<List<String>> players =
            syntax.words("A [B]", "1..2", "A level, a file, an executable, or a command in quotes.");
    private final GameOptions gameOptions = new GameOptions(syntax).withMoves();
    private final Option<Integer> games = syntax.number(
            "--games", "N", Integer.class, "How many games (default 100; with one player, 20 against each level).");
    private final Option<Double> timeout =
            syntax.number("--timeout", "SECONDS", Double.class, "Time for each move (default 60).");
    private final Option<Long> seed = syntax.seed();
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object for each game.");

    MatchCommand() {
        super(
                "Play two bots against each other, and say which is stronger. They run with your rights.",
                "%nThe levels are random, easy, medium, hard and perfect. One player alone plays each in turn.",
                "%nExamples:",
                "  kinarow match --game connect4 new.py old.py",
                "  kinarow match --game connect4 'node adapter.js' hard",
                "  kinarow match --game gomoku ./pbrain-mine");
    }

    @Override
    int run(Terminal terminal) {
        List<String> words = players.or(List.of());
        int count = games.or(words.size() == 1 ? USUAL_GAMES_AGAINST_LEVEL : USUAL_GAMES);
        if (count < 1 || count > MOST_GAMES) {
            throw new Failure("--games runs from 1 to " + MOST_GAMES);
        }
        TimeLimit limit = TimeLimit.of(timeout.value());
        Options given =
                gameOptions.givenForBots(words.stream().map(ProgramName::of).toList());
        Game game = given.choice().game();
        Bot.requireStarter(game);
        Solvers solvers = Solvers.of(given);
        Solvers glances = Solvers.forGlances(given);
        Progress progress = new Progress(terminal);
        long start = seed.or(Syntax.DEFAULT_SEED);
        // Each game has two players, of whom only one thinks at a time.
        try (ProcessPool pool = new ProcessPool(2 * Pipeline.THREADS)) {
            List<Program> programs = new ArrayList<>();
            List<Entrant> entrants = new ArrayList<>();
            for (String word : words) {
                Optional<Level> level = Level.named(word);
                if (level.isPresent()) {
                    entrants.add(Entrant.of(level.get(), solvers));
                    continue;
                }
                try {
                    Program program = ProgramName.of(word).prepare(pool, limit);
                    programs.add(program);
                    entrants.add(Entrant.of(word, new Bot(program, given, progress), game, solvers));
                } catch (Failure e) {
                    throw new Failure(word + ": " + e.getMessage());
                }
            }
            Entrant first = entrants.get(0);
            boolean isAlone = entrants.size() == 1;
            List<Entrant> opponents = isAlone
                    ? Stream.of(Level.values())
                            .map(level -> Entrant.of(level, solvers))
                            .toList()
                    : entrants.subList(1, 2);
            if (isAlone && !json.isGiven()) {
                terminal.println(game + "\n\n" + MatchReport.headerOfLevels());
            }
            AtomicInteger played = new AtomicInteger();
            for (Entrant second : opponents) {
                Match match = Match.play(game, first, second, count, start, glances, over -> {
                    pool.requireOpen();
                    int done = played.incrementAndGet();
                    progress.show(done, "games played", (double) done / (count * opponents.size()));
                    if (json.isGiven()) {
                        terminal.println(Match.json(first, second, over));
                        terminal.flush();
                    }
                });
                if (!json.isGiven()) {
                    MatchReport report = new MatchReport(match);
                    terminal.print(isAlone ? report.rowOfLevel() + "\n" : report.text(start, glances, solvers));
                    terminal.flush();
                }
            }
            programs.forEach(program -> program.notes().forEach(terminal::note));
        }
        return ExitCode.YES;
    }
}
