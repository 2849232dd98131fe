package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import kinarow.cli.io.Question;
import kinarow.cli.scan.Limits;
import kinarow.internal.Quote;
import org.jspecify.annotations.Nullable;

/**
 * Holds the records of a JSON value until their {@link ExtraFields} have been seen. A record takes each from the nearest
 * object around it that has the key, at any depth outside other records.
 */
final class JsonExtras implements Entries {
    private static final int MOST_WEIGHT = 2 * Limits.RECORD;

    /** The values are null until they have been seen. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Held(Entry entry, @Nullable String[] values) {}

    private final List<String> names;
    private final Entries entries;
    private final List<Held> held = new ArrayList<>();
    private long released;
    private long weight;

    JsonExtras(ExtraFields fields, Entries entries) {
        names = fields.names();
        this.entries = entries;
    }

    /** How many records there have been. */
    long count() {
        return released + held.size();
    }

    @Override
    public void add(Entry entry) {
        hold(entry, new String[names.size()]);
    }

    /** A record that is malformed already waits for no value. */
    void addDamaged(long line, String reason) {
        hold(new Entry.Damaged(line, line, reason), names.toArray(String[]::new));
    }

    private void hold(Entry entry, @Nullable String[] values) {
        if (names.isEmpty()) {
            released++;
            entries.add(entry);
            return;
        }
        held.add(new Held(entry, values));
        weight += entry.weight();
        if (weight > MOST_WEIGHT) {
            throw new Question(
                    held.get(0).entry.first(),
                    "the records from here on are past the limit of 8 MiB that can wait for "
                            + names.stream().map(Quote::of).collect(Collectors.joining(" and "))
                            + " in an object around them; give each record its own");
        }
    }

    /** Gives the values of an object that has just ended to the records that came since it began. */
    void offer(long since, @Nullable String[] values) {
        boolean complete = true;
        for (Held each : held.subList((int) Math.max(0, since - released), held.size())) {
            for (int i = 0; i < values.length; i++) {
                each.values[i] = each.values[i] == null ? values[i] : each.values[i];
                complete &= each.values[i] != null;
            }
        }
        if (complete && since <= released) {
            release();
        }
    }

    /** Hands over what is held, as malformed where a value is missing. */
    void release() {
        for (Held each : held) {
            entries.add(completed(each.entry, each.values));
        }
        released += held.size();
        held.clear();
        weight = 0;
    }

    private Entry completed(Entry entry, @Nullable String[] values) {
        int missing = Arrays.asList(values).indexOf(null);
        return missing < 0
                ? entry.with(List.of(values))
                : new Entry.Damaged(
                        entry.first(),
                        entry.last(),
                        "found no key " + Quote.of(names.get(missing)) + " with this record");
    }
}
