package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short run in Firefox. Debian has no driver for it, so a script on the page clicks, and prints what it sees. */
class FirefoxTest {
    private static final String SCRIPT = """
            <script type="module">
            %s
            const byId = (id) => document.getElementById(id);
            const until = (holds) => new Promise((resolve) => setInterval(() => holds() && resolve(), 100));
            for (const name of ["d6", "d6", "c3"]) document.querySelector(`[data-cell=${name}]`).click();
            const first = `${location.hash} ${byId("headline").textContent}`;
            byId("perfect").click();
            await until(() => byId("summary").textContent.includes("at move 3"));
            location.hash = "#size=30x30&k=5&first=o";
            await until(() => byId("headline").textContent.includes("O to move") && byId("width").value === "30");
            const verdict = byId("verdict").dataset.verdict;
            location.hash = "#game=tictactoe&moves=b2,a1,c3";
            dump(`seen ${first}; ${verdict}; ${await walk(11, 80).catch(String)}\\n`);
            </script></body>""".formatted(RandomWalkTest.WALK);

    @Test
    @Tag("slow")
    void playsSearchesInAWorkerAndWalks(@TempDir Path folder) throws Exception {
        Optional<File> firefox = Browser.onPath("firefox-esr", "firefox");
        Browser.require(firefox.isPresent(), "firefox-esr is not on the PATH");
        Path page = Files.writeString(folder.resolve("page.html"), Page.html().replace("</body>", SCRIPT));
        // Offline, it does not look for updates or anything else.
        Files.writeString(folder.resolve("user.js"), """
                user_pref("browser.dom.window.dump.enabled", true);
                user_pref("network.dns.disabled", true);
                user_pref("network.captive-portal-service.enabled", false);
                user_pref("network.connectivity-service.enabled", false);
                user_pref("datareporting.policy.dataSubmissionEnabled", false);
                """);
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(
                firefox.get().toString(),
                "--headless",
                "--offline",
                "--no-remote",
                "--profile",
                folder.toString(),
                page.toUri() + "#game=connect4");
        builder.environment().put("HOME", folder.toString());
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            for (int wait = 0;
                    wait < 600 && process.isAlive() && !Files.readString(output).contains("seen ");
                    wait++) {
                Thread.sleep(200);
            }
            assertThat(output).content().contains("moves=d1,d2,c1 Ongoing, O to move; reachable; the same");
        } finally {
            List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                    .toList();
            all.forEach(ProcessHandle::destroyForcibly);
            process.waitFor();
        }
    }
}
