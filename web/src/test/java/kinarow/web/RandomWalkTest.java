package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/**
 * Seeded clicks, pastes, settings, steps, Undo, Back and reloads. Nothing on screen may ever disagree with the rest.
 */
class RandomWalkTest extends Browser {
    static final String WALK = Bundle.resource("walk.js");

    private static final List<String> PASTES = List.of(
            "XOX/O.O/XO",
            "XOX/O.O/XOX",
            "XXX/OO./O..",
            "b2 a1 c3 a3 a2",
            "--first either O:b2 X:a1 O:c3",
            "--game connect4 445332627",
            "4444444",
            "XO../..../..../....",
            "--k 3 XO../.X../..../....",
            "RYR/YeY/RYR",
            "page.html#game=connect4&moves=d1,d2,e1&at=1&side=a1",
            "page.html#k=0",
            "nonsense");

    private static final List<String> BUTTONS = List.of(
            "#undo",
            "#undo",
            "#redo",
            "#clear",
            "#back",
            "#back",
            "#back",
            "#forward",
            "#perfect",
            "#leave-side",
            "#keep-side",
            "#moves .move",
            "#answers button",
            "#readings button",
            "#hints button",
            "#examples button",
            "#gravity",
            "#exact",
            "[name=pick][value=turns]",
            "[name=pick]");

    /** A user can reach only what is shown. The number picks among several. */
    private static final String CLICK = """
            const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.offsetParent);
            shown[arguments[1] % shown.length]?.click();
            """;

    private static final String SET = """
            const control = document.getElementById(arguments[0]);
            if (!control.offsetParent) return;
            control.value = arguments[1];
            control.dispatchEvent(new Event("change", { bubbles: true }));
            """;

    private static final String RULES = """
            const value = (id) => document.getElementById(id).value;
            const isOn = (id) => document.getElementById(id).checked;
            return $kinarow.check(arguments[0], { size: `${value("width")}x${value("height")}`, k: Number(value("k")),
              gravity: isOn("gravity"), exact: isOn("exact"), first: value("first") });
            """;

    @Test
    void theVerdictIsThatOfTheStonesOnScreenAndTheLinkOpensTheSameView() {
        String walked = browser.getWindowHandle();
        String linked = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < (Boolean.getBoolean("kinarow.slow") ? 4 : 1); seed++) {
            Random random = new Random(seed);
            browser.switchTo().window(walked);
            open("game=tictactoe&moves=b2,a1,c3,a3");
            for (int step = 0; step < 50; step++) {
                String what = "seed " + seed + ", step " + step + ": " + act(random);
                requireModulesVerdict(what);
                String view = view();
                String link = find("#share").getDomProperty("href");
                seen.add(verdict());
                browser.switchTo().window(linked);
                open(link.substring(link.indexOf('#') + 1));
                assertThat(view()).as(what + " " + link).isEqualTo(view);
                browser.switchTo().window(walked);
            }
        }
        assertThat(seen).containsExactlyInAnyOrder("reachable", "unreachable");
    }

    @Test
    void theSameLinkAndTheSameActionLeadToTheSameLink() {
        browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
        open("game=tictactoe&moves=b2,a1,c3,a3");
        int steps = Boolean.getBoolean("kinarow.slow") ? 150 : 40;
        assertThat(browser.executeAsyncScript(
                        WALK + "walk(7, arguments[0]).then(arguments[1], (e) => arguments[1](`${e}`))", steps))
                .isEqualTo("the same");
    }

    private static String act(Random random) {
        int kind = random.nextInt(20);
        if (kind < 6) {
            browser.executeScript(CLICK, ".cell", random.nextInt(1000));
            return "a cell";
        } else if (kind < 9) {
            String text = pick(random, PASTES);
            paste(text);
            return text;
        } else if (kind < 16) {
            String button = pick(random, BUTTONS);
            browser.executeScript(CLICK, button, random.nextInt(1000));
            return button;
        } else if (kind < 18) {
            String setting = pick(
                    random,
                    List.of(
                            "game custom",
                            "game connect4",
                            "game tictactoe",
                            "first either",
                            "first o",
                            "first x",
                            "k 4",
                            "width 4"));
            browser.executeScript(SET, (Object[]) setting.split(" "));
            return setting;
        } else if (kind == 18) {
            String before = view();
            browser.navigate().refresh();
            assertThat(view()).as("after a reload").isEqualTo(before);
            return "a reload";
        }
        browser.executeAsyncScript("""
                if (!navigation.canGoBack) return arguments[0]();
                history.back();
                setTimeout(arguments[0], 200);
                """);
        return "Back";
    }

    private static void requireModulesVerdict(String what) {
        Map<?, ?> expected = (Map<?, ?>) browser.executeScript(RULES, board());
        assertThat(verdict()).as(what).isEqualTo(expected.get("verdict"));
        if (expected.containsKey("winner")) {
            assertThat(text("#headline")).as(what).contains(expected.get("winner") + " has won");
        } else {
            assertThat(text("#headline")).as(what).doesNotContain("has won");
        }
    }

    /** The marks of perfect play are left out, since they arrive later. */
    private static String view() {
        return String.join(
                "\n",
                board(),
                text("#verdict"),
                text("#moves").replaceAll("[?!()]", ""),
                text("#order-note"),
                text("#side-moves"),
                find("#step").getDomProperty("value"),
                find("#perfect").getDomProperty("checked"));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
