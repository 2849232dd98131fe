package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class EnteringTest extends Browser {
    @Test
    void playersTakeTurnsAndStonesDropUnlessThePickerSaysOtherwise() {
        open("game=connect4");
        click("d1", "d2", "c1", "e1", "d6");
        assertThat(board()).isEqualTo("......./......./......./...X.../...O.../..XXO..");
        click("[name=pick][value=O]", "a6", "[name=pick][value='.']", "d3");
        assertThat(board()).isEqualTo("O....../......./......./......./...O.../..XXO..");
    }

    @Test
    @Tag("slow")
    void nothingDrawnIsLost() {
        open("");
        click("b2", "a1", "#clear", "#undo");
        assertThat(board()).isEqualTo(".../.X./O..");
        new Actions(browser)
                .keyDown(Keys.CONTROL)
                .sendKeys("z", "z", "y")
                .keyUp(Keys.CONTROL)
                .perform();
        assertThat(board()).isEqualTo(".../.X./...");
        click("#game [value=custom]", "#examples button");
        assertThat(each("#examples button", "aria-pressed")).startsWith("true", "false");
        browser.navigate().back();
        await("byId('game').value === 'custom'");
        assertThat(cells(".X, .O")).containsExactly("b2");

        open("size=3x4&k=3&board=X../.../.../..O");
        find("#height").sendKeys(Keys.DOWN);
        assertThat(text("#dropped")).contains("A stone was dropped");
        click("#undo-drop");
        assertThat(board()).isEqualTo("X../.../.../..O");
    }

    @ParameterizedTest
    @CsvSource({"1366,650", "360,640"})
    @Tag("slow")
    void theBoardNeverMoves(int width, int height) {
        screen(width, height);
        open("game=gomoku");
        click("[name=pick][value=O]");
        String place = "return JSON.stringify(document.querySelector('[data-cell=h6]').getBoundingClientRect())";
        Object before = browser.executeScript(place);
        for (String target : List.of("h6", "[name=pick][value=X]", "h7", "h8", "h9")) {
            click(target);
            assertThat(browser.executeScript(place)).isEqualTo(before);
        }
    }

    @Test
    @Tag("slow")
    void onlyWholeTextReplacesTheBoardAndAStandardSizeGetsItsGame() {
        open("k=3&board=XXX./OO.O/O.O./XXX.");
        find("#paste").sendKeys("XO./.X.");
        await("byId('answers').firstChild");
        find("#paste").sendKeys("/.");
        await("byId('problem').textContent");
        assertThat(board()).isEqualTo("XXX./OO.O/O.O./XXX.");
        assertThat(text("#unread")).contains("still the board from before");

        paste("0000000/0000000/0000000/0000000/0001000/0000000");
        assertThat(each("[data-state=broken]", "data-rule")).containsExactly("floating-stone");
        click("a1");
        assertThat(cells(".X, .O")).containsExactly("d2", "a1");
        assertThat(find("#paste").getDomProperty("value")).isEmpty();
    }

    @Test
    @Tag("slow")
    void aListOfMovesShowsThatGame() {
        open("");
        paste("4453");
        assertThat(find("#moves").getText()).isEqualTo("d1 d2 e1 c1");
        paste("--first o 44");
        assertThat(cells(".O")).containsExactly("d1");
        paste("4444444");
        assertThat(find("#problem").getText()).contains("column 4 is full");
    }

    @Test
    @Tag("slow")
    void theKeyboardAloneEditsAndAScreenReaderHearsTheEditThenTheReason() {
        open("");
        find("[data-cell=a3]").sendKeys("x", Keys.RIGHT, Keys.DOWN, "x");
        assertThat(board()).isEqualTo("X../.X./...");
        assertThat(browser.switchTo().activeElement().getAccessibleName()).isEqualTo("b2, X, at fault");
        assertThat(find("#announcer").getDomProperty("textContent"))
                .startsWith("X on b2. Unreachable.")
                .contains("2 X and 0 O");
        new Actions(browser).sendKeys(Keys.TAB).perform();
        assertThat(cells(".pointed")).containsExactly("a3", "b2");
    }

    @Test
    @Tag("slow")
    void linksEndInALetterOrDigitAndOlderOnesStillOpen() {
        for (String address : List.of(
                "board=X../.../...",
                "game=gomoku&exact=1",
                "size=5x4&k=4&gravity=1",
                "game=gomoku&board=XO./.../...",
                "size=4x4",
                "first=o&board=.../.../..O")) {
            open(address);
            assertThat(verdict()).as(address).isEqualTo("reachable");
            String link = find("a[data-share]").getDomProperty("href");
            assertThat(link).isEqualTo(browser.getCurrentUrl()).matches(".*[A-Za-z0-9]");
            String shown = find("#result").getText();
            open(link.substring(link.indexOf('#') + 1));
            assertThat(find("#result").getText()).isEqualTo(shown);
        }
    }

    @Test
    void hostileTextStaysText() {
        for (String address : List.of(
                "board=%3Cimg%20src%3Dx%3E", "game=%3Cimg%3E", "game=constructor", "k=0", "board=%", "board=XO/..")) {
            open(address);
            assertThat(verdict()).isEqualTo("malformed");
        }
        paste("[\"<img src=x>\",1,1,0,0,0,0,0,0]");
        assertThat(find("#problem").getText()).contains("<img src=x>");
        assertThat(each("img", "src")).isEmpty();
    }
}
