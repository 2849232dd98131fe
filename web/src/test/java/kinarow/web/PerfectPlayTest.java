package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** After X in a corner only the centre draws. In Connect Four only the centre wins, and the columns beside it draw. */
class PerfectPlayTest extends Browser {
    private static void awaitAnswers() {
        await("byId('outlook').ariaBusy === 'false'");
    }

    @Test
    void theSwitchIsOffAtFirstAndMarksEachMoveInWordsToo() {
        open("game=gomoku");
        assertThat(find("#switch").isDisplayed()).isFalse();
        open("game=connect4");
        assertThat(text("#outlook")).isEmpty();
        click("#perfect");
        awaitAnswers();
        assertThat(text("#outlook")).contains("X wins", "Best: d1");
        assertThat(cells(".to-draw")).containsExactly("c1", "e1");
        assertThat(text("[data-cell=d1]")).isEqualTo("W\u2605");
        assertThat(find("[data-cell=d1]").getAccessibleName()).isEqualTo("d1, empty, win, best");
        click("#perfect");
        assertThat(cells(".best")).isEmpty();
    }

    @Test
    void aPlayedGameIsReviewedAndAnOrderThatWasMadeUpIsNot() {
        open("");
        click("#perfect", "a3", "b3", "b2", "a1");
        awaitAnswers();
        assertThat(text("#moves")).isEqualTo("a3 b3?? b2 a1?!");
        click("#review button");
        awaitAnswers();
        assertThat(cells(".X, .O") + text("#outlook")).contains("[a3]", "Move 2, b3: blunder by O");
        assertThat(cells(".best")).containsExactly("b2");
        assertThat(browser.switchTo().activeElement().getText()).startsWith("Move 2");
        paste("XO./.X./O..");
        awaitAnswers();
        assertThat(text("#review") + text("#moves")).doesNotContain("?", "blunder");
    }

    @Test
    void theAnswerToAnEarlierPositionIsDropped() {
        open("size=8x8&k=5");
        click("#perfect");
        paste("X../.../...");
        awaitAnswers();
        assertThat(cells(".best")).containsExactly("b2");
    }

    @Test
    @Tag("slow")
    void anExampleShowsALostGameUnderReview() {
        open("");
        click("#examples button:last-child");
        awaitAnswers();
        assertThat(text("#review")).contains("Move 6, b1: blunder by O");
    }

    @Test
    void withoutWebAssemblyTheSwitchSaysWhyItIsOff() {
        open("");
        browser.executeScript("delete window.WebAssembly");
        click("#perfect");
        assertThat(find("#perfect").isSelected()).isFalse();
        assertThat(text("#outlook")).contains("needs WebAssembly");
        click("b2");
        assertThat(verdict()).isEqualTo("reachable");
    }
}
