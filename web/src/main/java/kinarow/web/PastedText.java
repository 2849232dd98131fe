package kinarow.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import kinarow.options.Options;

/** Text, and the options that stood before it as the command line takes them. */
record PastedText(String text, Map<String, String> options) {
    private static final List<String> WITH_VALUES = List.of("game", "size", "k", "first", "symbols", "order", "base");

    static PastedText of(String input) {
        Map<String, String> options = new LinkedHashMap<>();
        String rest = input;
        while (isOption(firstWord(rest))) {
            String name = firstWord(rest).substring(2);
            rest = afterFirstWord(rest);
            options.put(name, WITH_VALUES.contains(name) ? firstWord(rest) : "");
            rest = WITH_VALUES.contains(name) ? afterFirstWord(rest) : rest;
        }
        return new PastedText(rest, options);
    }

    private static boolean isOption(String word) {
        return word.startsWith("--")
                && (WITH_VALUES.contains(word.substring(2)) || Options.FLAGS.contains(word.substring(2)));
    }

    private static String firstWord(String text) {
        StringTokenizer words = new StringTokenizer(text);
        return words.hasMoreTokens() ? words.nextToken() : "";
    }

    private static String afterFirstWord(String text) {
        return text.substring(Math.min(
                text.length(), text.indexOf(firstWord(text)) + firstWord(text).length() + 1));
    }

    PastedText with(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(options);
        all.putAll(more);
        return new PastedText(text, all);
    }
}
