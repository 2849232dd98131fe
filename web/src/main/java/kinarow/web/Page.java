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
                .replace("<script type=\"module\" src=\"page.js\"></script>\n", scripts);
    }

    /** Whether a file that starts so is a page that some version of kinarow wrote. */
    public static boolean isStartOfPage(String start) {
        return start.startsWith("<!DOCTYPE html>") && start.contains("<title>kinarow: could legal play");
    }
}
