package kinarow.cli.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds the members of an object that are meant as records, but lack the key. Such a member is named like one that has
 * it, as {@code g2} is like {@code g1}, or stands among three or more that do.
 */
final class JsonSiblings {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int FEWEST_IN_LIST = 3;
    private static final int MOST_STEMS = 100;

    private record Member(String stem, JsonRow row, boolean followsRecord) {}

    private final Consumer<JsonRow> rows;
    private final Set<String> stems = new HashSet<>();
    private final List<Member> waiting = new ArrayList<>();
    private int records;

    JsonSiblings(Consumer<JsonRow> rows) {
        this.rows = rows;
    }

    void addWithKey(String name) {
        records++;
        if (stems.size() < MOST_STEMS) {
            stems.add(stem(name));
        }
        waiting.stream().filter(this::isMeantAsRecord).map(Member::row).forEach(rows);
        waiting.removeIf(this::isMeantAsRecord);
    }

    void addWithout(String name, JsonRow row) {
        if (stems.contains(stem(name))) {
            rows.accept(row);
        } else if (waiting.size() < MOST_STEMS) {
            waiting.add(new Member(stem(name), row, records > 0));
        }
    }

    private boolean isMeantAsRecord(Member member) {
        return stems.contains(member.stem) || (member.followsRecord && records >= FEWEST_IN_LIST);
    }

    private static String stem(String name) {
        return NUMBER.matcher(name).replaceAll("0");
    }
}
