package kinarow.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.Rule;
import kinarow.Verdict;
import kinarow.cli.io.ExitCode;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.io.VerdictText;
import kinarow.internal.Quote;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Put a rule in plain words, with a board that breaks it.",
        footer = {"%nExample:", "  kinarow explain no-final-move"})
final class ExplainCommand extends Subcommand {
    @Parameters(paramLabel = "RULE", arity = "0..1", description = "A rule's code. Lists them all if none.")
    @Nullable
    String code;

    static Rule rule(String code) {
        List<String> codes = Stream.of(Rule.values()).map(Rule::code).toList();
        return Rule.ofCode(code.toLowerCase(Locale.ROOT))
                .orElseThrow(
                        () -> new Failure("no rule " + Quote.of(code) + "; the rules are " + String.join(", ", codes)));
    }

    @Override
    int run(Terminal terminal) {
        if (code == null) {
            for (Rule rule : Rule.values()) {
                terminal.println(rule.code() + "\n  " + rule.explanation());
            }
            terminal.println("\nFor a board that breaks one: kinarow explain RULE");
            return ExitCode.YES;
        }
        Rule rule = rule(code);
        Verdict example = rule.example();
        Game game =
                Game.standard(example.board().width(), example.board().height()).orElseThrow();
        terminal.println(rule.code() + ": " + rule.explanation() + "\n");
        terminal.println("For example, " + example.board() + " in " + game + ":\n");
        terminal.print(VerdictText.of(game, example, terminal.hasColour()));
        return ExitCode.YES;
    }
}
