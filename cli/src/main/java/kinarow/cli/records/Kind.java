package kinarow.cli.records;

import java.util.List;
import java.util.Optional;
import kinarow.Size;
import kinarow.options.Options;
import kinarow.text.MoveReader.Base;

/** What a file's records are: boards, or games. */
public interface Kind {
    static Kind boards(Options given) {
        return Boards.of(given);
    }

    static Kind games(Options given) {
        return new Games(given.moves());
    }

    /**
     * Reads one field, or one for each cell or move. {@link Base#NONE} takes numbers from either base.
     *
     * @throws IllegalArgumentException if they are no record
     */
    Content read(List<String> fields, Base base);

    /** Whether a field is one cell, or one move. */
    default boolean isPart(String field) {
        return false;
    }

    /** The cell that a field stands for, where records are boards. */
    default Optional<Character> cell(String field) {
        return Optional.empty();
    }

    /** The sizes that a record may have if each of its cells is a field. */
    default List<Size> flatSizes() {
        return List.of();
    }

    /** The same kind, made quick for records that are written just as this one is. */
    default Kind expecting(List<String> fields) {
        return this;
    }

    /** Whether the text is a record that is written just as was expected. */
    default boolean isExpected(String text) {
        return false;
    }

    /** The kind that takes only records written like these. */
    default Kind like(List<Content> start) {
        return this;
    }

    /** The kind whose parts are listed row by row from the top, whatever the order. */
    default Kind inRows() {
        return this;
    }

    /** The usual name of the record's column. */
    default String key() {
        return isGame() ? "moves" : "board";
    }

    /** Whether a record is a whole game, and not a board. */
    default boolean isGame() {
        return true;
    }

    default String plural() {
        return isGame() ? "games" : "boards";
    }

    default Optional<Content> tryRead(List<String> fields) {
        try {
            return fields.isEmpty() ? Optional.empty() : Optional.of(read(fields, Base.NONE));
        } catch (IllegalArgumentException noRecord) {
            return Optional.empty();
        }
    }

    default boolean isRecord(String text) {
        return !text.isBlank() && tryRead(List.of(text)).isPresent();
    }

    default boolean isEvidence(String text) {
        return tryRead(List.of(text)).filter(Content::isEvidence).isPresent();
    }
}
