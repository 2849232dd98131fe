package kinarow.cli.read;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns or keys that come with each record and are no part of it. A record's values for them are in this order.
 *
 * @param previous the place among them of the board before, or -1
 * @param label the place of the label, or -1
 */
public record ExtraFields(List<String> names, int previous, int label) {

    public static ExtraFields of(@Nullable String previous, @Nullable String label) {
        List<String> names = Stream.of(previous, label)
                .filter(Objects::nonNull)
                .map(String::strip)
                .toList();
        return new ExtraFields(names, previous == null ? -1 : 0, label == null ? -1 : names.size() - 1);
    }

    public int indexOf(String name) {
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).equalsIgnoreCase(name)) {
                return index;
            }
        }
        return -1;
    }

    public String option(int index) {
        return index == previous ? "--previous" : "--label";
    }
}
