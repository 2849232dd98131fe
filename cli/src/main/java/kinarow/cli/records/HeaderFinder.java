package kinarow.cli.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import kinarow.cli.rows.Row;
import kinarow.wording.Prose;

/**
 * Finds the row that names a table's columns: of the rows above the data, the one with most names.
 *
 * @param wholes the columns that hold records
 * @param parts those that hold cells or moves
 */
record HeaderFinder(Table table, ReadOptions options, List<Integer> wholes, List<Integer> parts) {
    /** The table under its header, if it has one. */
    static Table find(Table table, ReadOptions options) {
        Kind kind = options.kind();
        List<Integer> wholes = table.columnsWhere(kind::isRecord);
        List<Integer> parts = table.columnsWhere(kind::isPart);
        if (wholes.isEmpty() && parts.isEmpty()) {
            wholes = SparseColumn.of(table, kind)
                    .map(column -> column.place().columns())
                    .orElse(wholes);
        }
        return new HeaderFinder(table, options, wholes, parts).find();
    }

    /** The header, a repeat of it, or the rule under it. */
    static boolean isHeader(Table table, Row row) {
        Row header = table.header().orElse(null);
        return header != null
                && (header.fields().equals(row.fields()) || (row.line() == header.line() + 1 && isRule(table, row)));
    }

    /** Whether a row is mostly the header's names, but not in their places, as where two files were joined. */
    static boolean isOtherHeader(Table table, Row row) {
        Row header = table.header().orElse(null);
        if (header == null) {
            return false;
        }
        List<String> names = plain(header.fields());
        List<String> fields = plain(row.fields());
        Set<String> shared = new HashSet<>(names);
        shared.retainAll(new HashSet<>(fields));
        boolean hasWord = shared.stream().anyMatch(name -> name.chars().anyMatch(Character::isLetter));
        return hasWord && shared.size() > 1 && 2 * shared.size() > fields.size() && !names.equals(fields);
    }

    private static List<String> plain(List<String> names) {
        return names.stream()
                .map(name -> name.startsWith("#") || name.startsWith("\ufeff") ? name.substring(1) : name)
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Dashes under each name. Without bars, a single dash or a single run of them may be an empty cell or board. */
    private static boolean isRule(Table table, Row row) {
        boolean hasBars = table.cut().format().separator().equals(Optional.of("|"));
        return row.text().matches(hasBars ? "[-: ]+" : "\\s*-{2,}+(\\s++-{2,}+)++\\s*");
    }

    /** Whether the fields are one name with numbers that count, as {@code m1,m2,m3} are. */
    static boolean areCountedNames(List<String> fields) {
        String stem = fields.get(0).replaceFirst("\\d+$", "");
        return fields.size() > 2
                && stem.matches("\\p{L}.*")
                && fields.stream().allMatch(name -> name.startsWith(stem))
                && Table.countUp(
                        fields.stream()
                                .map(name -> name.substring(stem.length()))
                                .toList(),
                        fields.size());
    }

    private Table find() {
        Optional<Row> header = table.cut().rows().stream()
                .filter(row -> !row.isBlank() && names(row).size() == table.width() && !isPaddedTitle(row))
                .takeWhile(row -> !isData(names(row)) && !lacksOnlyRecord(row))
                .reduce((above, below) -> score(above) > score(below) ? above : below);
        long top = header.map(Row::line).orElse(0L);
        List<Row> body = new ArrayList<>(table.body());
        body.removeIf(row ->
                row.line() <= top || isPaddedTitle(row) || (row.line() == top + 1 && top > 0 && isRule(table, row)));
        return new Table(table.cut(), table.width(), header.map(this::names).orElse(List.of()), header, body);
    }

    /**
     * Whether it is a row of data that has no record. It then has the words that stand beside a record elsewhere, or in
     * the record's place what another row has there, such as {@code missing}.
     */
    private boolean lacksOnlyRecord(Row row) {
        if (wholes.isEmpty() || hasKey(row) || row.fields().size() != table.width()) {
            return false;
        }
        Place place = Place.of(table, wholes);
        String rest = place.surroundings(row);
        boolean hasWords = rest.chars().anyMatch(Character::isLetter);
        Predicate<Row> hasSameWords = other -> hasWords
                && place.surroundings(other).equals(rest)
                && place.fields(other).stream().anyMatch(options.kind()::isEvidence);
        Predicate<Row> hasSameFiller = other ->
                place.fields(other).equals(place.fields(row)) && !other.fields().containsAll(row.fields());
        return table.body().stream().anyMatch(hasSameWords.or(hasSameFiller));
    }

    private boolean hasKey(Row row) {
        return names(row).stream().anyMatch(options.key()::equalsIgnoreCase);
    }

    /** A spreadsheet gives a title as many fields as the table. */
    private boolean isPaddedTitle(Row row) {
        String first = row.fields().get(0).strip();
        return table.width() > 1 && row.text().strip().equals(first) && Prose.is(first, options.kind()::isPart);
    }

    private long score(Row row) {
        return names(row).stream().distinct().count() + (hasKey(row) ? table.width() : 0);
    }

    /**
     * NumPy writes its header as a comment. R leaves out the name of the rows' numbers, and rows may end in a
     * separator.
     */
    private List<String> names(Row row) {
        List<String> names = new ArrayList<>(row.fields());
        names.replaceAll(name -> name.replaceFirst("^#", "").strip());
        if (names.size() == table.width() - 1 && !isData(names)) {
            if (String.join("", table.column(names.size())).isBlank()) {
                names.add("");
            } else if (Table.countUp(table.column(0), Math.min(4, table.body().size()))) {
                names.add(0, "");
            }
        }
        return names;
    }

    /** Names are unlike the values below them, and are numbers only where they count, as pandas' own do. */
    private boolean isData(List<String> fields) {
        if (!options.kind().isGame() && fields.stream().anyMatch(options.kind()::isEvidence)) {
            return true;
        } else if (areCountedNames(fields)
                && table.column(0).stream().skip(1).noneMatch(value -> value.matches("\\s*\\p{L}.*"))) {
            return false;
        }
        // Cells in unknown symbols show as few values, many times over.
        if (wholes.isEmpty() && parts.isEmpty() && 2 * new HashSet<>(fields).size() < fields.size()) {
            return true;
        }
        List<String> numbers = new ArrayList<>(fields);
        numbers.removeIf(name -> !name.matches("-?\\d[\\d.]*"));
        boolean count = Table.countUp(numbers, numbers.size()) && !numbers.equals(List.of("1"));
        if (!count || (numbers.size() > 1 && fields.get(0).isEmpty())) {
            return !count;
        }
        long cells = parts.stream()
                .filter(at -> at < fields.size() && options.kind().isPart(fields.get(at)))
                .count();
        return wholes.isEmpty()
                ? cells > 0 && 2 * cells >= parts.size()
                : wholes.stream().anyMatch(at -> at < fields.size() && isLikeRecords(fields.get(at), table.column(at)));
    }

    private boolean isLikeRecords(String field, List<String> column) {
        List<String> records = column.stream().filter(options.kind()::isRecord).toList();
        return field.isBlank()
                || options.kind().isRecord(field)
                || new Resemblance(options.kind(), records).test(List.of(field));
    }
}
