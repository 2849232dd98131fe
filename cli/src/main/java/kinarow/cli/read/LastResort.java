package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import org.jspecify.annotations.Nullable;

/**
 * What is done when no format fits. Unless there is one thing to say about the whole file, each record is left to say
 * what is wrong with it.
 */
record LastResort(Sample sample, ReadOptions options, List<Trial> trials, List<Table> tables) {
    /** The layout to report faults in. The usual one is what the first line suggests. */
    Trial choose(@Nullable Trial usual) {
        boolean seeksBoardsAnywhere = !options.readsMoves() && options.field() == null;
        List<Trial> suspects = new ArrayList<>(trials);
        for (Table table : tables) {
            if (seeksBoardsAnywhere
                    && options.columns().isEmpty()
                    && table.width() > 1
                    && !table.extraColumns(options).contains(-1)) {
                new ColumnFinder(options, table)
                        .suspects().stream()
                                .limit(4)
                                .forEach(columns -> suspects.add(
                                        new Trial(new TableFormat(options, table, columns), sample, options)));
            }
        }
        Optional<Trial> partly =
                trials.stream().filter(trial -> trial.hasStones).findFirst();
        if (partly.isEmpty()) {
            if (seeksBoardsAnywhere
                    && tables.stream()
                            .anyMatch(table -> !table.named("moves").isEmpty()
                                    && table.named("board").isEmpty())) {
                throw new Failure("found no boards, but a column 'moves'" + Remedy.MOVES);
            }
            // Lines of numbers pass for titles only above boards. Here they may be the records.
            if (usual != null && usual.format instanceof LineFormat lines && lines.titleLines() > 0) {
                suspects.add(new Trial(new LineFormat(options, 0, lines.isJson()), sample, options));
            }
            Refusals.requireNoCommonFault(suspects, options);
            if (usual != null) {
                Refusals.requireNoOtherKey(usual.format, sample, options);
            }
        }
        if (usual != null && usual.format instanceof JsonFormat) {
            return usual;
        }
        Optional<Trial> table = suspects.stream()
                .filter(trial -> trial.format instanceof TableFormat each
                        && each.table().width() > 1
                        && (each.table().headerLines() > 0 || usual == null))
                .findFirst();
        Optional<Trial> grids = trials.stream()
                .filter(trial -> trial.format instanceof GridFormat
                        && usual != null
                        && 2 * (trial.read + trial.unread) <= usual.unread
                        && looksLikeRows())
                .findFirst();
        return partly.or(() -> table)
                .or(() -> grids)
                .or(() -> Optional.ofNullable(usual))
                .or(() -> trials.stream().findFirst())
                .orElseThrow(() -> new Failure(Refusals.noColumn(tables, options)));
    }

    private boolean looksLikeRows() {
        List<String> lines = sample.lines();
        return new Noise(options)
                .leading(lines).stream()
                        .map(lines::get)
                        .noneMatch(line -> line.contains("/")
                                || line.startsWith("{")
                                || options.isFlatSize(
                                        line.replaceAll("[\\s,;|]", "").length()));
    }
}
