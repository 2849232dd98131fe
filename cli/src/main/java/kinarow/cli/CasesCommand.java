package kinarow.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import kinarow.Board;
import kinarow.Finding;
import kinarow.Game;
import kinarow.Rule;
import kinarow.Screener;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.survey.Arrangements;
import kinarow.cli.survey.Sampler;
import kinarow.internal.Quote;
import kinarow.text.VerdictJson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cases",
        description = "Print labelled boards for a test suite, one JSON object a line.",
        footer = {
            "%nExamples:",
            "  kinarow cases --verdict reachable --unique",
            "  kinarow cases --game connect4 --sample 200 --seed 7 --rule no-move-order"
        })
final class CasesCommand extends Subcommand {
    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--sample", paramLabel = "N", description = "N boards, balanced over outcomes and rules.")
    @Nullable
    Integer sample;

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the sample (default 1).")
    long seed = 1;

    @Option(names = "--verdict", paramLabel = "VERDICT", description = "Only reachable, or only unreachable.")
    @Nullable
    String verdict;

    @Option(names = "--rule", paramLabel = "RULE", split = ",", description = "Only boards that break any of these.")
    List<String> rules = new ArrayList<>();

    @Option(names = "--unique", description = "One board of each symmetry class.")
    boolean unique;

    @Option(names = "--json", description = "Changes nothing: the output is always JSON.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        Game game = gameOptions.game();
        Predicate<Finding> wanted = filter();
        if (sample == null && !Arrangements.areFew(game)) {
            throw new Failure(game + " has more than a million arrangements; ask for some with --sample N");
        }
        List<Board> boards =
                sample == null ? new Arrangements(game) : Sampler.sample(game, sample, seed, wanted, unique);
        Screener screener = new Screener(game);
        long printed = 0;
        for (Board board : boards) {
            boolean repeats = sample == null
                    && unique
                    && !Arrangements.symmetryClass(game, board).equals(board.cells());
            if (!repeats && wanted.test(screener.screen(board))) {
                terminal.println(VerdictJson.of(game, game.check(board)));
                printed++;
            }
        }
        if (printed == 0) {
            throw new Failure("found no such boards in " + game);
        } else if (sample != null && printed < sample) {
            terminal.flush();
            terminal.note("found only " + printed + " such boards in " + game);
        }
        return ExitCode.YES;
    }

    private Predicate<Finding> filter() {
        List<Rule> named = rules.stream().map(ExplainCommand::rule).toList();
        Predicate<Finding> byRule =
                finding -> named.isEmpty() || finding.brokenRules().stream().anyMatch(named::contains);
        if (verdict == null) {
            return byRule;
        }
        return switch (verdict.toLowerCase(Locale.ROOT)) {
            case "reachable" -> byRule.and(Finding::reachable);
            case "unreachable" -> byRule.and(Finding::unreachable);
            default -> throw new Failure("--verdict is reachable or unreachable, not " + Quote.of(verdict));
        };
    }
}
