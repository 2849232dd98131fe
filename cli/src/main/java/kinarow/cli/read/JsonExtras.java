package kinarow.cli.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinarow.internal.Quote;
import org.jspecify.annotations.Nullable;

/**
 * Holds the records of a JSON value until their {@link ExtraFields} have been seen. A record takes each from the nearest
 * object around it that has the key, at any depth outside other records.
 */
final class JsonExtras implements Entries {
    private static final int MOST_WEIGHT = 2 * Limits.RECORD;

    private static final class Held {
        final Entry entry;
        final @Nullable String[] values;

        Held(Entry entry, int count) {
            this.entry = entry;
            values = new String[count];
        }
    }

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
        if (names.isEmpty()) {
            released++;
            entries.add(entry);
            return;
        }
        held.add(new Held(entry, names.size()));
        weight += entry.weight();
        if (weight > MOST_WEIGHT) {
            release();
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
        Entry.Text text =
                entry instanceof Entry.Array array ? array.whole() : entry instanceof Entry.Text own ? own : null;
        int missing = Arrays.asList(values).indexOf(null);
        if (text == null) {
            return entry;
        } else if (missing >= 0) {
            return new Entry.Damaged(
                    text.first(), text.last(), "found no key " + Quote.of(names.get(missing)) + " with this record");
        }
        List<String> extras = List.of(values);
        return entry instanceof Entry.Array array
                ? new Entry.Array(
                        text.with(extras),
                        array.members().stream()
                                .map(member -> member.with(extras))
                                .toList())
                : text.with(extras);
    }
}
