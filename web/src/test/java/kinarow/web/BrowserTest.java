package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.logging.Level;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinarow.Board;
import kinarow.Game;
import kinarow.text.VerdictJson;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** The page, opened from disk in a real Chromium. */
class BrowserTest {
    private static ChromeDriver browser;
    private static String page;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            String message = "Skipped the browser tests: chromium and chromedriver are not both on the PATH.";
            assertThat(Boolean.getBoolean("kinarow.requireBrowser")).as(message).isFalse();
            System.out.println(message);
            assumeTrue(false, message);
        }
        page = Files.writeString(folder.resolve("page.html"), Page.html())
                .toUri()
                .toString();
        ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
        options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync");
        options.addArguments(
                "--disable-background-networking", "--disable-component-update", "--window-size=1200,1100");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void noConsoleErrors() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
                .noneMatch(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue());
    }

    @Test
    void clicksEditTheBoardAndTheAddress() {
        open("");
        find("[data-cell=b2]").click();
        assertThat(verdict()).isEqualTo("reachable");
        find("[data-cell=b2]").click();
        assertThat(verdict()).isEqualTo("unreachable");
        assertThat(browser.getCurrentUrl()).endsWith("#board=.../.O./...");
        find("#first option[value=o]").click();
        assertThat(verdict()).isEqualTo("reachable");
        assertThat(browser.getCurrentUrl()).endsWith("#first=o&board=.../.O./...");
    }

    @Test
    void theKeyboardAloneEditsAndPointsAtFaults() {
        open("");
        new Actions(browser)
                .sendKeys(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, "x", Keys.RIGHT, Keys.DOWN, Keys.ENTER)
                .perform();
        assertThat(browser.getCurrentUrl()).endsWith("#board=X../.X./...");
        assertThat(browser.switchTo().activeElement().getAccessibleName()).isEqualTo("b2, X, at fault");
        new Actions(browser).sendKeys(Keys.TAB, Keys.TAB).perform();
        assertThat(cells(".pointed")).containsExactly("a3", "b2");
    }

    @Test
    void typingABoardPicksItsGame() {
        open("");
        find("#paste").sendKeys("0000000/0000000/0000000/0000000/0001000/0002000");
        assertThat(find("#judged").getText()).startsWith("Connect Four");
        assertThat(find("[data-state=broken]").getDomAttribute("data-rule")).isEqualTo("no-move-order");
        new Actions(browser).moveToElement(find("[data-state=broken]")).perform();
        assertThat(cells(".pointed")).containsExactly("d1");
    }

    @Test
    void theProofStepsPlaysAndCopies() {
        open("game=connect4&board=......./......./......./......./...O.../...X...");
        find("#back").click();
        assertThat(cells(".X, .O")).containsExactly("d1");
        assertThat(find("#position").getText()).isEqualTo("Move 1 of 2: X plays d1");
        find("#auto").click();
        browser.executeAsyncScript(
                "const poll = setInterval(() => document.querySelector('.O') && arguments[0](clearInterval(poll)), 20)");
        assertThat(find("[data-cell=d2]").getAccessibleName()).isEqualTo("d2, O, move 2");
        browser.executeScript("navigator.clipboard.writeText = async (text) => (window.copies ??= []).push(text)");
        Stream.of("#copy-board", "#copy-moves", "#copy-digits")
                .forEach(button -> find(button).click());
        assertThat(browser.executeScript("return copies"))
                .isEqualTo(List.of("......./......./......./......./...O.../...X...", "d1 d2", "44"));
    }

    @Test
    void everyExampleShowsItsLessonAndSurvivesAReload() {
        List<String> shown = new ArrayList<>();
        open("");
        for (int i = 1;
                i <= browser.findElements(By.cssSelector("#examples button")).size();
                i++) {
            find("#examples button:nth-child(" + i + ")").click();
            String before = find("#result").getText();
            browser.navigate().refresh();
            assertThat(find("#result").getText()).isEqualTo(before);
            shown.add(find("#headline").getText().replace("Breaks ", ""));
        }
        assertThat(shown)
                .containsExactly(
                        "X has won with a3 b3 c3 c2 c1",
                        "turn-count",
                        "floating-stone",
                        "both-won, moved-after-win",
                        "moved-after-win",
                        "no-final-move",
                        "no-move-order",
                        "no-final-move",
                        "no-final-move",
                        "no-move-order",
                        "Ongoing, X to move");
    }

    @Test
    void hostileTextStaysText() {
        for (String address : List.of(
                "board=%3Cimg%20src%3Dx%3E", "game=%3Cimg%3E", "game=constructor", "k=0", "board=%", "board=XO/..")) {
            open(address);
            assertThat(verdict()).isEqualTo("malformed");
        }
        find("#paste").sendKeys("[\"<img src=x>\",1,1,0,0,0,0,0,0]");
        assertThat(find("#problem").getText()).contains("<img src=x>");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    }

    @Test
    void aHardSearchEndsUndecided() {
        // The other columns cannot supply the turns for the first one's long run, but there are endless ways to try.
        Random random = new Random(3);
        char[] cells = new char[12 * 60];
        for (int column = 0; column < 12; column++) {
            StringBuilder stack = new StringBuilder();
            random.ints(30, 0, 2).forEach(bit -> stack.append(bit == 0 ? "XO" : "OX"));
            if (column == 0) {
                stack.replace(14, 44, "X".repeat(15) + "O".repeat(15));
            }
            for (int row = 0; row < 60; row++) {
                cells[row * 12 + column] = stack.charAt(row);
            }
        }
        Board board = new Board(12, 60, new String(cells));
        open("k=99&gravity=1&board=" + board);
        assertThat(verdict()).isEqualTo("undecided");
    }

    @Test
    void fitsAPhone() {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 375, "height", 700, "deviceScaleFactor", 1, "mobile", true));
        for (String game : List.of("tictactoe", "connect4", "gomoku", "custom")) {
            open("game=" + game);
            assertThat(
                            browser.executeScript(
                                    "return [document.documentElement.scrollWidth, scroller.scrollWidth - scroller.clientWidth]"))
                    .as(game)
                    .isEqualTo(List.of(375L, 0L));
        }
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @Test
    void sameJsonAsTheJvm() {
        open("");
        compare(
                Game.ticTacToe(),
                IntStream.range(19_683, 2 * 19_683)
                        .mapToObj(number -> Integer.toString(number, 3)
                                .substring(1)
                                .replace('0', '.')
                                .replace('1', 'X')
                                .replace('2', 'O'))
                        .toList());
        Random random = new Random(7);
        for (Game game :
                List.of(Game.connectFour(), Game.gomoku(), Game.gomoku().withExact(true))) {
            compare(
                    game,
                    Stream.generate(() -> scatter(game, random))
                            .limit(game.gravity() ? 3000 : 300)
                            .toList());
        }
    }

    /** Alternating stones with no regard for wins; now and then the colours are at random too. */
    private static String scatter(Game game, Random random) {
        char[] cells = Board.empty(game.width(), game.height()).cells().toCharArray();
        boolean inTurn = random.nextBoolean();
        for (int stone = 0, count = random.nextInt(cells.length); stone < count; ) {
            int cell = random.nextInt(cells.length);
            int below = cell + game.width();
            if (cells[cell] == '.' && (!game.gravity() || below >= cells.length || cells[below] != '.')) {
                cells[cell] = (stone++ + (inTurn ? 0 : stone / 4)) % 2 == 0 ? 'X' : 'O';
            }
        }
        return new String(cells);
    }

    private static void compare(Game game, List<String> boards) {
        Object answers = browser.executeScript(
                "const [game, boards] = arguments; return boards.map((cells) => JSON.stringify(judge({...game, cells}).result))",
                Map.of(
                        "width",
                        game.width(),
                        "height",
                        game.height(),
                        "k",
                        game.k(),
                        "gravity",
                        game.gravity(),
                        "exact",
                        game.exact(),
                        "first",
                        "x"),
                boards);
        assertThat(answers)
                .isEqualTo(boards.stream()
                        .map(cells -> VerdictJson.of(game, game.check(new Board(game.width(), game.height(), cells))))
                        .toList());
    }

    private static void open(String address) {
        browser.get("about:blank");
        browser.get(page + "#" + address);
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<String> cells(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(cell -> cell.getDomAttribute("data-cell"))
                .toList();
    }

    private static String verdict() {
        return find("[data-verdict]").getDomAttribute("data-verdict");
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}
