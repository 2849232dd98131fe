package kinarow.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinarow.cli.audit.Audit;
import kinarow.cli.audit.Meanings;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.read.ExtraFields;
import kinarow.cli.read.ReadOptions;
import kinarow.text.MoveReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        description = "Judge every board or game in text, table or JSON files, gzipped or not.",
        footer = {
            "%nExamples:",
            "  kinarow audit boards.csv --keep clean.csv",
            "  kinarow audit games.tsv.gz --symbols 2,1,0",
            "  kinarow audit --moves --game connect4 games.txt",
            "  kinarow audit boards.csv --label class --means true=x --means false=o,draw",
            "  kinarow cases --game connect4 --sample 100 | kinarow audit -"
        })
final class AuditCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files to read; - is standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    NotationOptions notation = new NotationOptions();

    @Option(names = "--columns", paramLabel = "LIST", description = "A table's cell columns, such as 1-9.")
    @Nullable
    String columns;

    @Option(names = "--field", paramLabel = "NAME", description = "The column or JSON key that holds the board.")
    @Nullable
    String field;

    @Option(
            names = "--previous",
            paramLabel = "FIELD",
            description = "The column or key with the board one move before.")
    @Nullable
    String previous;

    @Option(names = "--moves", description = "Each record is a list of moves. Name the game.")
    boolean moves;

    @Mixin
    BaseOption base = new BaseOption();

    @Option(
            names = "--label",
            paramLabel = "FIELD",
            description = "The column or key with a label, to set against the outcome.")
    @Nullable
    String label;

    @Option(
            names = "--means",
            paramLabel = "LABEL=OUTCOME,...",
            description = "What a label allows: x, o, draw, x-to-move, o-to-move or ongoing.")
    List<String> means = new ArrayList<>();

    @Option(names = "--keep", paramLabel = "FILE", description = "Save the input without its bad records.")
    @Nullable
    String keep;

    @Option(names = "--force", description = "Let --keep replace an existing file.")
    boolean force;

    @Option(names = "--json", description = "Print one JSON object for each board.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        if (columns != null && field != null) {
            throw new Failure("give --columns or --field, not both");
        } else if (moves && (previous != null || notation.symbols != null)) {
            throw new Failure("--previous and --symbols are for boards, not for --moves");
        } else if (!moves && base.number != null) {
            throw new Failure("--base is for --moves");
        } else if (label == null && !means.isEmpty()) {
            throw new Failure("--means needs --label FIELD, to say where the labels are");
        }
        List<Integer> numbers = columns == null ? List.of() : ReadOptions.parseColumns(columns);
        ReadOptions options = notation.options(
                gameOptions.choice(),
                numbers,
                field,
                ExtraFields.of(previous, label),
                moves ? base.or(MoveReader.Base.OPEN) : null);
        return new Audit(
                        terminal,
                        options,
                        Meanings.parse(means),
                        json,
                        keep == null ? null : new Audit.Keep(Path.of(keep), force, terminal))
                .run(files);
    }
}
