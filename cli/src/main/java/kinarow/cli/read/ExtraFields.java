package kinarow.cli.read;

import java.util.List;

/**
 * The columns or keys that come with each record and are no part of it. A record's values for them are in this order.
 *
 * @param options the option that names each, such as {@code --label}
 */
public record ExtraFields(List<String> options, List<String> names) {
    public static final String PREVIOUS = "--previous";
    public static final String LABEL = "--label";
    public static final String ACTION = "--action";
    public static final String LAST_MOVE = "--last-move";

    /** The place of the field that an option names, or -1 if the option is not given. */
    public int place(String option) {
        return options.indexOf(option);
    }

    /** The place of the field with a move in it, or -1. */
    public int move() {
        return Math.max(place(ACTION), place(LAST_MOVE));
    }

    public int indexOf(String name) {
        for (int index = 0; index < names.size(); index++) {
            if (names.get(index).equalsIgnoreCase(name)) {
                return index;
            }
        }
        return -1;
    }
}
