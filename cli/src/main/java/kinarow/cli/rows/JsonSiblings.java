package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/**
 * Finds the members of an object that are meant as records, but lack the key. Such a member is named like one that has
 * it, as {@code g2} is like {@code g1}, or stands among three or more that do.
 */
final class JsonSiblings {
    private static final int FEWEST_IN_LIST = 3;
    private static final int MOST_STEMS = 100;

    private record Member(String name, long line, boolean followsRecord) {}

    private final LongConsumer lines;
    private final Set<String> stems = new HashSet<>();
    private final List<Member> waiting = new ArrayList<>();
    private int records;

    /** {@code lines} is told where each such member starts. */
    JsonSiblings(LongConsumer lines) {
        this.lines = lines;
    }

    void addWithKey(String name) {
        records++;
        if (stems.size() < MOST_STEMS) {
            stems.add(stem(name));
        }
        if (!waiting.isEmpty()) {
            waiting.stream()
                    .filter(this::isMeantAsRecord)
                    .mapToLong(Member::line)
                    .forEach(lines);
            waiting.removeIf(this::isMeantAsRecord);
        }
    }

    void addWithout(String name, long line) {
        if (records > 0 && stems.contains(stem(name))) {
            lines.accept(line);
        } else if (waiting.size() < MOST_STEMS) {
            waiting.add(new Member(name, line, records > 0));
        }
    }

    private boolean isMeantAsRecord(Member member) {
        return stems.contains(stem(member.name)) || (member.followsRecord && records >= FEWEST_IN_LIST);
    }

    /** The name without its digits. */
    private static String stem(String name) {
        StringBuilder stem = new StringBuilder(name.length());
        for (int at = 0; at < name.length(); at++) {
            if (!Character.isDigit(name.charAt(at))) {
                stem.append(name.charAt(at));
            }
        }
        return stem.toString();
    }
}
