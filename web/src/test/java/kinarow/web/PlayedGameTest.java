package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlayedGameTest extends Browser {
    @Test
    void aGameKeepsItsOrderUntilAnEditMakesItUnknown() {
        open("");
        click("b2", "a1", "c3", "a3", "a2");
        assertThat(cells(".current")).containsExactly("a2");
        assertThat(copy("#copy-moves")).isEqualTo("--game tictactoe b2 a1 c3 a3 a2");
        assertThat(text("#announcer")).startsWith("Copied");
        assertThat(browser.getCurrentUrl()).endsWith("#game=tictactoe&moves=b2,a1,c3,a3,a2");
        click("#back", "c1");
        assertThat(text("#copied")).isEmpty();
        assertThat(text("#moves") + "; " + text("#side-moves")).isEqualTo("b2 a1 c3 a3 a2; Side line after move 4: c1");
        click("[name=pick][value='.']", "c1");
        assertThat(browser.getCurrentUrl()).contains("#board=O.X/.X./O..");
        assertThat(text("#order-note")).startsWith("One possible game");
    }

    @Test
    @Tag("slow")
    void linksCarryMovesUnderAnyRules() {
        for (String link : List.of(
                "game=gomoku&size=9x9&k=5&exact=1&moves=e5,e6",
                "game=custom&size=5x4&k=3&gravity=1&first=o&moves=a1,a2")) {
            open(link);
            assertThat(verdict()).isEqualTo("reachable");
            assertThat(find("#share").getDomProperty("href")).endsWith("#" + link);
        }
        for (String link : List.of("moves=a1,a1", "moves=a1&board=X../.../...", "moves=%3Cimg%3E")) {
            open(link);
            assertThat(verdict()).isEqualTo("malformed");
        }
    }

    @Test
    @Tag("slow")
    void digitsAreOfferedOnlyForStandardConnectFourWithXFirst() {
        for (String rules : List.of("game=connect4", "game=connect4&first=o", "size=7x6&k=3&gravity=1")) {
            open(rules + "&moves=d1");
            assertThat(find("#copy-digits").isDisplayed()).isEqualTo(rules.equals("game=connect4"));
        }
    }

    @Test
    void aRefusedPasteChangesNothing() {
        open("");
        click("a3", "a2", "b3", "b2", "c3");
        paste("XOX/O.O/XO");
        assertThat(text("#headline")).startsWith("X has won");
        click("[name=pick][value=O]", "c2");
        assertThat(verdict()).isEqualTo("unreachable");
        browser.navigate().refresh();
        assertThat(board()).isEqualTo("XXX/OOO/...");
    }

    @Test
    void otherRulesKeepAnOrderThatTheyAllow() {
        open("game=custom&size=4x4&k=3&first=o&moves=c1,d4,a1");
        click("#first [value=either]");
        find("#k").sendKeys(Keys.UP);
        find("#height").sendKeys(Keys.DOWN);
        assertThat(text("#dropped")).contains("The game was dropped");
        click("#undo-drop");
        assertThat(browser.getCurrentUrl()).endsWith("size=4x4&k=4&first=either&moves=O:c1,d4,a1");
    }

    @Test
    void aSideLineIsWalkedKeptUndoneAndMadeTheGame() {
        open("size=4x4&k=3&moves=a1,b1,a2,b2&at=1&side=d4,c3");
        click("#back", "#back", "#back");
        assertThat(browser.getCurrentUrl()).endsWith("at=1&side=d4,c3&shown=0");
        click("#forward", "#forward", "#exact");
        assertThat(cells(".X, .O") + text("#side-moves")).isEqualTo("[d4, a1]Side line after move 1: d4 c3");
        click("#leave-side");
        assertThat(text("#dropped")).contains("The side line was dropped");
        click("#undo", "#forward", "#keep-side");
        assertThat(browser.getCurrentUrl()).endsWith("exact=1&moves=a1,d4,c3");
    }

    @Test
    void theHintThatOStartedKeepsTheOrder() {
        open("game=tictactoe&first=o&moves=b2,a1,c3");
        click("#first [value=x]");
        browser.navigate().refresh();
        assertThat(verdict()).isEqualTo("unreachable");
        click("#hints button");
        assertThat(browser.getCurrentUrl()).endsWith("first=o&moves=b2,a1,c3");
    }

    @Test
    void underEitherNobodyMovesTwice() {
        open("first=either");
        click("[name=pick][value=O]", "b2", "[name=pick][value=turns]", "a1", "c3");
        assertThat(board()).isEqualTo("..O/.O./X..");
        open("first=either&board=O../.X./..O");
        click("a1", "c3");
        assertThat(board()).isEqualTo("O.O/.X./X.O");
    }

    @Test
    void theWinIsAnnouncedAtTheEnd() {
        open("board=XXX/OO./...");
        click("#back", "#forward");
        assertThat(text("#announcer")).contains("Move 5 of 5", "X has won");
    }
}
