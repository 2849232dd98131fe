package kinarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the page, its style and its scripts into one file. */
public final class Page {
    private Page() {}

    public static String html() {
        String html = resource("page.html")
                .replace(
                        "<link rel=\"stylesheet\" href=\"page.css\">", "<style>\n" + resource("page.css") + "</style>");
        return Pattern.compile("<script src=\"([\\w.]+)\"></script>")
                .matcher(html)
                .replaceAll(tag -> {
                    String script =
                            asScript(tag.group(1), resource(tag.group(1))).replace("</script", "<\\/script");
                    return Matcher.quoteReplacement("<script id=\"" + tag.group(1) + "\">\n" + script + "</script>");
                });
    }

    /** A file from disk cannot import another, so a module becomes a constant of its own name that holds its exports. */
    private static String asScript(String name, String source) {
        Matcher exports = Pattern.compile("export\\s*\\{([^}]*)};?\\s*$").matcher(source);
        if (!exports.find()) {
            return source;
        }
        return "const " + name.replace(".js", "") + " = (() => {\n\"use strict\";\n"
                + source.substring(0, exports.start()).replaceAll("(?m)^import \\* as .*$", "")
                + "\nreturn {" + exports.group(1).replaceAll("([\\w$]+) as ([\\w$]+)", "$2: $1") + "};\n})();\n";
    }

    /** Whether a file that starts so is a page that some version of kinarow wrote. */
    public static boolean isStartOfPage(String start) {
        return start.startsWith("<!DOCTYPE html>") && start.contains("<title>kinarow: could legal play");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
