package kinarow.cli.read;

import java.util.List;
import kinarow.GameChoice;
import kinarow.options.Options;
import kinarow.text.MoveReader;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the files. Whatever is null or empty was left open.
 *
 * @param columns the columns of {@code --columns}, counted from 0
 * @param skip the number of {@code --skip}
 */
public record ReadOptions(
        Options given,
        RecordKind kind,
        List<Integer> columns,
        @Nullable String field,
        ExtraFields extras,
        @Nullable Long skip) {

    public ReadOptions with(RecordKind otherKind, @Nullable String otherField) {
        return new ReadOptions(given, otherKind, columns, otherField, extras, skip);
    }

    public GameChoice choice() {
        return given.choice();
    }

    /** Unless it is given, a file must show where its numbers start. */
    public MoveReader.Base base() {
        return given.has("base") ? given.base() : MoveReader.Base.OPEN;
    }

    public long skippedLines() {
        return skip == null ? 0 : skip;
    }

    /** Whether the options name columns or keys, which plain text does not have. */
    public boolean namesFields() {
        return field != null || !extras.names().isEmpty();
    }

    /** The JSON key, or the name of the column, that holds the record. */
    public String key() {
        return field != null ? field.strip() : kind.key();
    }
}
