package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** A board keeps its rules on every way into the page and out of it. */
@Tag("slow")
class RulesTravelTest extends Browser {

    @Test
    void aPasteKeepsTheRulesThatItFitsAndAnOddSizeAsksForK() {
        open("size=7x6&k=5");
        paste("......./......./......./......./OOO..../XXXX...");
        assertThat(text("#judged")).contains("7x6, 5 in a row, X starts");
        paste(".".repeat(19).concat("/").repeat(19));
        assertThat(text("#unread")).contains("needs an answer");
        click("#answers button:nth-child(3)");
        assertThat(text("#judged")).startsWith("Gomoku (19x19");
        assertThat(browser.switchTo().activeElement().getTagName()).isNotEqualTo("body");
    }

    @Test
    void anAnswerServesItsOwnPasteAlone() {
        open("");
        paste("ABA/BeB/ABA");
        assertThat(browser.findElements(By.cssSelector("#answers pre")))
                .extracting(WebElement::getText)
                .hasSize(6)
                .startsWith("XOX\nO.O\nXOX", "OXO\nX.X\nOXO");
        click("#answers button");
        assertThat(board()).isEqualTo("XOX/O.O/XOX");
        paste("[\"O  \",\"   \",\"   \"]");
        click("#hints button");
        assertThat(verdict()).isEqualTo("reachable");
        paste("ABA/BeB/ABA");
        assertThat(text("#unread")).contains("needs an answer");
    }

    @Test
    void movesAreReadAndBlamedInTheirOwnGame() {
        open("game=connect4");
        for (String digits : List.of("1212121", "11223", "1122")) {
            paste(digits);
            assertThat(copy("#copy-digits")).isEqualTo(digits);
        }
        open("");
        paste("h8 i9 h8");
        assertThat(text("#problem")).contains("Gomoku", "move 3");
        paste("4444444");
        assertThat(text("#problem")).contains("Connect Four", "move 7");
        assertThat(text("#unread")).contains("cannot be read");
        click("#game [value=gomoku]");
        assertThat(find("#paste").getDomProperty("value")).isEqualTo("4444444");
    }

    @Test
    void aLinkCanBePastedAndASecondPasteReplacesTheFirst() {
        open("");
        paste("https://example.org/kinarow.html#size=4x3&k=3&first=o&board=O.../..../....&v=1");
        assertThat(text("#judged") + verdict()).contains("4x3, 3 in a row, O starts", "reachable");
        find("#paste").clear();
        find("#paste").sendKeys("X../.../...");
        pressWithControl("acvv");
        assertThat(find("#paste").getDomProperty("value")).isEqualTo("X../.../...");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game=tictactoe",
                "game=connect4",
                "game=gomoku&exact=1",
                "size=7x6&k=4",
                "size=3x3&k=2&gravity=1"
            })
    void whatIsCopiedGivesTheSamePositionUnderOtherRules(String game) {
        for (String first : List.of("x", "o", "either")) {
            open(game + "&first=" + first);
            click("a1", "b1", "c1");
            String shown = (text("#verdict") + board()).replace("either player", "X");
            List<String> copies = List.of(copy("#copy-board"), copy("#copy-moves"));
            for (String copied : copies) {
                paste("--size 5x5 --k 2 --exact a1");
                paste(copied);
                assertThat((text("#verdict") + board()).replace("either player", "X"))
                        .as(copied)
                        .isEqualTo(shown);
            }
        }
    }

    @Test
    void backRestoresAGameAndUndoSparesTheEntryThatBackReturnedTo() {
        open("game=connect4");
        click("d1", "#game [value=tictactoe]");
        browser.navigate().back();
        await("byId('game').value === 'connect4'");
        click("#undo");
        browser.navigate().back();
        await("byId('game').value === 'connect4'");
        assertThat(cells(".X, .O")).containsExactly("d1");
    }

    @Test
    void anAnswerAboutTheGameKeepsTheUsersRulesAndAsksAboutGravity() {
        open("game=custom&size=5x5&k=4&gravity=1&exact=1&first=o");
        paste("..../..../..../O...");
        assertThat(text("#problem")).contains("do stones drop?");
        click("#answers button");
        assertThat(text("#judged")).contains("4x4, exactly 3 in a row, gravity, O starts");
    }

    @Test
    void anIllegalListGetsItsIllegalMoveAndABlackCircleIsEmpty() {
        open("game=connect4");
        paste("12121212");
        assertThat(text("#problem")).contains("move 8", "already won");
        paste("\uD83D\uDD34\uD83D\uDFE1\u26AB/\u26AB\u26AB\u26AB/\u26AB\u26AB\u26AB");
        click("#answers button");
        assertThat(board()).isEqualTo("XO./.../...");
    }

    @Test
    void onAPhoneATryKeepsItsBoardAndItsButtonsInPlace() {
        screen(800, 360);
        open(STUCK);
        int height = find("#board").getRect().getHeight();
        click("#trial-forwards");
        assertThat(find("#board").getRect().getHeight()).isEqualTo(height).isGreaterThan(130);
        screen(360, 640);
        int top = find("#trial-end").getRect().getY();
        click("c1");
        assertThat(text("#note")).startsWith("c1 may not go next: it is O's");
        click("a1", "c1");
        assertThat(find("#trial-end").getRect().getY()).isEqualTo(top);
    }

    @Test
    void takingTurnsPlaysTheSideThatIsSaidToMoveAndAClickThatDoesNothingSaysWhy() {
        open("first=either&board=......./......./......./......./X....../O......");
        assertThat(text("#headline")).contains("O to move");
        click("b1");
        assertThat(cells(".O")).containsExactly("a1", "b1");
        open("board=X../.../...");
        click("a3");
        assertThat(find("#note").getText()).isEqualTo("a3 is taken.");
    }

    @Test
    void theScreenGoesOnWhileTheAddressCannotBeWritten() {
        open("");
        browser.executeScript("history.replaceState = () => { throw new DOMException('', 'SecurityError'); }");
        click("a1", "b2");
        assertThat(cells(".X, .O")).containsExactly("b2", "a1");
        assertThat(find("#share").getDomProperty("href")).endsWith("moves=a1,b2");
        browser.executeScript("delete history.replaceState");
        await("location.hash.includes('a1,b2')");
    }

    @Test
    void tryingItHasKeysAndFitsAPhone() {
        screen(360, 640);
        open(STUCK_BACKWARDS);
        assertThat(text("#trial-size")).contains("backwards", "none is the empty board");
        click("#trial-backwards");
        String stone = cells(".next").get(0);
        click(stone);
        assertThat(text("#announcer")).startsWith("Lifted " + stone);
        assertThat(List.of("#board", "#trial-bar")).allMatch(part -> isInside(part, ""));
        assertThat(each("#clear, #undo", "aria-disabled")).containsOnly("true");
        pressWithControl("z");
        assertThat(cells(".ghost")).isEmpty();
        new Actions(browser).sendKeys(Keys.ESCAPE).perform();
        assertThat(find("#trial-bar").isDisplayed()).isFalse();
        assertThat(browser.switchTo().activeElement().getTagName()).isNotEqualTo("body");
    }

    @Test
    void aScreenReaderHearsTheStarterAndThePlayedMoves() {
        open("board=XO./.../...");
        click("#first [value=o]");
        assertThat(text("#announcer")).startsWith("O starts.");
        click("#auto");
        await("byId('announcer').textContent.includes('Move 2 of 2: X plays a3')");
    }

    @Test
    void aBoardWithNoListCanStillBeTried() {
        open("k=99&gravity=1&board=" + ("X" + ".".repeat(14) + "/").repeat(16) + ("O" + ".".repeat(14) + "/").repeat(14)
                + "O".repeat(15) + "/O" + "X".repeat(14));
        await("byId('verdict').dataset.verdict === 'unreachable'");
        assertThat(find("#trial-next").isDisplayed()).isFalse();
        click("#trial-forwards");
        assertThat(cells(".next")).hasSize(14);
    }

    @Test
    void aLongSearchShowsProgressAndStops() {
        // No order gets through the band of O in the middle, but the search has very many ways to get as far as that.
        Random random = new Random(1);
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 60; row++) {
            List<String> cells = new ArrayList<>(
                    List.of((row >= 24 && row < 36 ? "O".repeat(40) : "X".repeat(25) + "O".repeat(15)).split("")));
            Collections.shuffle(cells, random);
            rows.append(String.join("", cells)).append('/');
        }
        open("k=999&gravity=1&board=" + rows);
        assertThat(text("#announcer")).contains("Searching");
        await("byId('progress').value > 0");
        click("#stop");
        assertThat(verdict() + text("#headline")).contains("undecided", "legal or not");
        click("#again");
        assertThat(verdict()).isEqualTo("pending");
    }

    @Test
    void aBoardThatScrollsShowsTheStonesTheFocusAndARulesCells() {
        open("k=5&board=" + (".".repeat(60) + "/").repeat(58) + ".".repeat(58) + "XX/" + ".".repeat(60));
        await("byId('verdict').dataset.verdict === 'unreachable'");
        assertThat(isInside("[data-cell=bh2]", "#scroller")).isTrue();
        find("[data-cell=a60]").sendKeys(Keys.DOWN);
        assertThat(isInside("[data-cell=a59]", "#scroller")).isTrue();
        browser.executeScript("document.querySelector('[data-state=broken]').focus()");
        assertThat(isInside("[data-cell=bh2]", "#scroller")).isTrue();
    }
}
