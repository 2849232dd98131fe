package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** After X in a corner only the centre draws. In Connect Four only the centre wins, and the columns beside it draw. */
class PerfectPlayTest extends Browser {
    private static final String LOST_AT_SIX = "game=connect4&moves=d1,d2,e1,c1,c2,b1,f1,b2,g1";

    private static void awaitAnswers() {
        await("byId('outlook').ariaBusy === 'false'");
    }

    @Test
    void theSwitchIsOffAtFirstAndMarksEachMoveInWordsToo() {
        open("game=connect4");
        assertThat(text("#outlook")).isEmpty();
        click("#perfect");
        awaitAnswers();
        assertThat(text("#outlook-news")).contains("X wins, 41 moves from now", "Best: d1");
        assertThat(cells(".to-draw")).containsExactly("c1", "e1");
        assertThat(text("[data-cell=d1]")).isEqualTo("W41");
        assertThat(find("[data-cell=d1]").getAccessibleName()).isEqualTo("d1, empty, win in 41, best");
        click("#play-best");
        assertThat(cells(".X")).containsExactly("d1");
        click("#perfect");
        assertThat(cells(".best")).isEmpty();
    }

    @Test
    void theSwitchSaysWhyItHasNothingToShow() {
        open("perfect=1");
        paste("XX./.../...");
        assertThat(text("#outlook")).contains("No game reaches");
        browser.executeScript("delete window.WebAssembly");
        paste("X../.../...");
        assertThat(text("#outlook") + verdict()).contains("needs WebAssembly", "reachable");
    }

    @Test
    void aPlayedGameIsReviewedAndAnOrderThatWasMadeUpIsNot() {
        open("");
        click("#perfect", "a3", "b3", "b2", "a1");
        awaitAnswers();
        assertThat(text("#summary")).contains("O lost at move 2 with b3; b2 would have drawn");
        assertThat(text("#moves")).isEqualTo("a3 b3?? b2 a1?!");
        assertThat(each("#chart div", "class"))
                .containsExactly("after-draw", "after-X blunder turning", "after-X", "after-X inaccuracy");
        click("#moves .blunder");
        awaitAnswers();
        assertThat(board()).isEqualTo("X../.../...");
        assertThat(text("#comment")).startsWith("Move 2: blunder by O: after b3 X wins");
        assertThat(cells(".played") + " " + cells(".better")).isEqualTo("[b3] [b2]");
        assertThat(browser.switchTo().activeElement().getText()).isEqualTo("b3??");
        paste("XO./.X./O..");
        awaitAnswers();
        assertThat(text("#summary") + text("#moves")).doesNotContain("?", "lost");
    }

    @Test
    void aMoveOffTheGameIsASideLineAndItsOwnMoveStepsOn() {
        open("game=tictactoe&moves=a3,b3,b2,a1&at=1&perfect=1");
        awaitAnswers();
        click("#play-best", "c1");
        assertThat(text("#side-moves")).isEqualTo("Side line after move 1: b2 c1");
        assertThat(browser.getCurrentUrl()).endsWith("moves=a3,b3,b2,a1&at=1&side=b2,c1&perfect=1");
        browser.navigate().refresh();
        assertThat(board()).isEqualTo("X../.O./..X");
        click("#leave-side", "b3");
        assertThat(browser.getCurrentUrl()).endsWith("moves=a3,b3,b2,a1&at=2&perfect=1");
    }

    @Test
    @Tag("slow")
    void onAPhoneChoosingAMoveShowsTheBoardAndWhatWasBetter() {
        screen(360, 640);
        open(LOST_AT_SIX + "&perfect=1");
        awaitAnswers();
        click("#chart .turning");
        assertThat(text("#comment")).contains("Move 6: blunder by O", "d3 or c3");
        assertThat(List.of("#board", "#comment")).allMatch(part -> isInside(part, ""));
    }

    @Test
    void aLongSearchShowsWhatItKnowsAndCanBeStopped() {
        open("size=8x8&k=5&moves=d4,a1,e4,a2,f4,a3,g4,b1&perfect=1");
        await("byId('outlook').textContent && byId('summary').textContent");
        assertThat(text("#solving-state")).startsWith("Still searching");
        assertThat(cells(".best")).containsExactlyInAnyOrder("c4", "h4");
        click("#solving-button");
        assertThat(text("#solving-state")).contains("stopped");
        assertThat(text("#moves")).startsWith("d4(?)");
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
        assertThat(text("#summary")).startsWith("O lost at move 6");
    }
}
