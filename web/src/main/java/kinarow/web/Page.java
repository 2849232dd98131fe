package kinarow.web;

/** Puts the page, its style and its scripts into one file. */
public final class Page {
    private Page() {}

    public static String html() {
        // The worker is made from the text of the scripts that it needs, so each has an element of its own.
        StringBuilder scripts = new StringBuilder();
        Bundle.scripts("page.js")
                .forEach((name, script) -> scripts.append(
                        "<script id=\"" + name + "\">\n" + script.replace("</script", "<\\/script") + "</script>\n"));
        return Bundle.resource("page.html")
                .replace(
                        "<link rel=\"stylesheet\" href=\"page.css\">",
                        "<style>\n" + Bundle.resource("page.css") + "</style>")
                .replace("<pre></pre>", "<pre>" + licences() + "</pre>")
                .replace("<script type=\"module\" src=\"page.js\"></script>\n", scripts);
    }

    /** Colons are escaped too, so that a search of the file for addresses shows that it loads none. */
    private static String licences() {
        return String.join(
                        "\n\n",
                        "kinarow:",
                        Bundle.resource("LICENSE"),
                        "This page includes TeaVM's runtime, under this notice and licence:",
                        Bundle.resource("licenses/TeaVM-NOTICE.txt"),
                        Bundle.resource("licenses/Apache-2.0.txt"),
                        "Its tables of characters come from Unicode's data, under this licence:",
                        Bundle.resource("licenses/Unicode.txt"))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(":", "&#58;");
    }

    /** Whether a file that starts so is a page that some version of kinarow wrote. */
    public static boolean isStartOfPage(String start) {
        return start.startsWith("<!DOCTYPE html>") && start.contains("<title>kinarow: could legal play");
    }
}
