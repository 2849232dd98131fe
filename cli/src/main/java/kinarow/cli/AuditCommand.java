package kinarow.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinarow.cli.audit.Audit;
import kinarow.cli.audit.Checks;
import kinarow.cli.audit.Meanings;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Terminal;
import kinarow.cli.records.Extra;
import kinarow.cli.records.Kind;
import kinarow.cli.records.ReadOptions;
import kinarow.options.Options;
import kinarow.options.Setting;

final class AuditCommand extends Subcommand {
    private final Option<List<String>> files = syntax.words("FILE", "1..*", "Files to read; - is standard input.");
    private final GameOptions gameOptions = new GameOptions(syntax).withBoards().withMoves();
    private final Option<String> columns =
            syntax.text("--columns", "LIST", "A table's columns of cells or moves, such as 1-9.");
    private final Option<String> field = syntax.text("--field", "NAME", "The column or JSON key that holds the board.");
    private final Option<Long> skip =
            syntax.number("--skip", "N", Long.class, "Pass over the first N lines, whatever they hold.");
    private final Option<String> previous =
            syntax.text(Extra.PREVIOUS.option, "FIELD", "The column or key with the board one move before.");
    private final Option<Boolean> moves = syntax.flag("--moves", "Read it as a list of moves. Name the game.");

    private final Option<String> action =
            syntax.text(Extra.ACTION.option, "FIELD", "The column or key with the move to be played next.");
    private final Option<String> lastMove =
            syntax.text(Extra.LAST_MOVE.option, "FIELD", "The column or key with the move just made.");
    private final Option<Boolean> solve =
            syntax.flag("--solve", "Find the outcome with perfect play, and the moves that spoil it.");
    private final Option<String> label =
            syntax.text(Extra.LABEL.option, "FIELD", "The column or key with a label, to set against the outcome.");
    private final Option<List<String>> means = syntax.list(
            "--means",
            "LABEL=OUTCOME,...",
            "",
            "What a label allows: x, o, draw, x-to-move, o-to-move or ongoing; with --solve, x, o, draw,"
                    + " mover or opponent; or reachable or unreachable. A label may be a range, such as >0.");
    private final Option<String> keep = syntax.text("--keep", "FILE", "Save the input without its faulty records.");
    private final Option<Boolean> force = syntax.flag("--force", "Let --keep replace an existing file.");
    private final Option<Boolean> json = syntax.flag("--json", "Print one JSON object for each record.");

    AuditCommand() {
        super(
                "Judge every board or game in text, table or JSON files, gzipped or not.",
                "%nExamples:",
                "  kinarow audit boards.csv --keep clean.csv",
                "  kinarow audit games.tsv.gz --symbols 2,1,0",
                "  kinarow audit --moves --game connect4 games.txt",
                "  kinarow audit boards.csv --label class --means true=x --means false=o,draw",
                "  kinarow audit best-moves.csv --solve --action move",
                "  kinarow cases --game connect4 --sample 100 | kinarow audit -");
        syntax.group(
                "Which game: --game --size --k --gravity --exact --first",
                "Where the records are, and how they are written:"
                        + " --columns --field --skip --symbols --relative --order --base",
                "If each record is a whole game: --moves",
                "If each record is a board with one move: --action --last-move --previous",
                "Labels and perfect play: --label --means --solve --max-steps",
                "Output: --keep --force --json --help");
    }

    @Override
    int run(Terminal terminal) {
        Options given = gameOptions.givenForBoards();
        if (columns.isGiven() && field.isGiven()) {
            throw new Failure("give --columns or --field, not both");
        } else if (moves.isGiven() && (previous.isGiven() || given.has(Setting.SYMBOLS) || given.isRelative())) {
            throw new Failure("--previous, --symbols and --relative are for boards, not for --moves");
        } else if (Stream.of(moves, action, lastMove).filter(Option::isGiven).count() > 1) {
            throw new Failure("give only one of --moves, --action and --last-move");
        } else if (Stream.of(moves, action, lastMove).noneMatch(Option::isGiven) && given.has(Setting.BASE)) {
            throw new Failure("--base is for --moves, --action and --last-move");
        } else if (!label.isGiven() && means.isGiven()) {
            throw new Failure("--means needs --label FIELD, to say where the labels are");
        } else if (skip.or(0L) < 0) {
            throw new Failure("--skip is a number of lines, 0 or more");
        }
        ReadOptions options = new ReadOptions(
                given,
                moves.isGiven() ? Kind.games(given) : Kind.boards(given),
                columns.value().map(ReadOptions::parseColumns).orElse(List.of()),
                field.value().map(String::strip),
                extraFields(),
                skip.value());
        Audit.Keep kept = keep.value()
                .map(name -> new Audit.Keep(Path.of(name), force.isGiven()))
                .orElse(null);
        Meanings meanings = new Meanings(means.or(List.of()), solve.isGiven());
        return new Audit(terminal, new Checks(options, meanings, solve.isGiven(), json.isGiven()), kept)
                .run(files.or(List.of()));
    }

    private Map<Extra, String> extraFields() {
        Map<Extra, String> names = new EnumMap<>(Extra.class);
        Map.of(Extra.PREVIOUS, previous, Extra.LABEL, label, Extra.ACTION, action, Extra.LAST_MOVE, lastMove)
                .forEach((extra, option) -> option.value().ifPresent(name -> names.put(extra, name.strip())));
        return names;
    }
}
