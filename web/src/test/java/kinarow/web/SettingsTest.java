package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The rules are those on screen, and none are kept out of sight. */
class SettingsTest extends Browser {
    private static final String GOMOKU = (".".repeat(15) + "/").repeat(15);

    @Test
    void aPasteGetsTheRulesOnScreenIfItFitsThemAndElseTheStandardOnes() {
        open("game=gomoku&size=19x19&exact=1");
        paste("j10 k11 s19");
        assertThat(text("#judged")).contains("19x19, exactly 5");
        paste(GOMOKU);
        assertThat(text("#judged")).isEqualTo("Gomoku (15x15, 5 in a row, X starts)");
        open("size=4x4&k=3");
        paste("a1 d4 b2");
        assertThat(text("#judged") + board()).contains("4x4, 3 in a row", "...O/..../.X../X...");
    }

    @Test
    void whereTheStandardGameWouldJudgeOtherwiseThatIsAButton() {
        open("size=3x3&k=3&gravity=1");
        paste("[\"   \",\"   \",\"XO \"]");
        assertThat(text("#standard")).isEmpty();
        paste("[\"XO \",\"   \",\"   \"]");
        assertThat(verdict() + text("#standard")).contains("unreachable", "In standard tic-tac-toe it is reachable");
        click("#standard button");
        assertThat(verdict() + text("#judged")).isEqualTo("reachabletic-tac-toe (3x3, 3 in a row, X starts)");
    }

    @Test
    void choosingAGameGivesItsEmptyBoardAndReadsNoRefusedTextAgain() {
        open("game=connect4&first=o&moves=d1");
        click("#game [value=tictactoe]");
        assertThat(text("#dropped")).contains("The game was dropped");
        paste("b2 a1 a3 b1 c1 c3");
        click("#game [value=connect4]");
        assertThat(text("#judged") + cells(".X, .O")).isEqualTo("Connect Four (7x6, 4 in a row, gravity, X starts)[]");
        click("#undo", "#undo");
        assertThat(browser.getCurrentUrl()).endsWith("#game=connect4&first=o&moves=d1");
    }

    @Test
    @Tag("slow")
    void theMenuIsThatOfTheBoardAfterAReturnFromAnotherPage() {
        open("");
        click("#game [value=gomoku]", "#game [value=connect4]");
        browser.get("about:blank");
        browser.navigate().back();
        browser.navigate().back();
        await("byId('judged')?.textContent.startsWith('Gomoku')");
        assertThat(find("#game").getDomProperty("value")).isEqualTo("gomoku");
    }

    @Test
    void theWayInTheGameOnScreenIsTakenAndTheOthersAreButtons() {
        open("");
        paste("4536");
        assertThat(board()).isEqualTo("..X/XOO/...");
        assertThat(text("#readings")).contains("Connect Four");
        click("#readings button");
        assertThat(text("#moves")).isEqualTo("d1 e1 c1 f1");
        assertThat(text("#readings")).contains("tic-tac-toe");
    }

    @Test
    void whereNoOneWayStandsOutThereIsAQuestion() {
        open("");
        paste("[(1,1),(2,2),(1,2)]");
        assertThat(text("#answers"))
                .contains("moves in tic-tac-toe and numbers start at 0", "moves in tic-tac-toe and numbers start at 1");
        assertThat(text("#problem")).endsWith("?");
        assertThat(find("#problem").getCssValue("color")).isEqualTo(find("h1").getCssValue("color"));
        paste("a3 b1 b3 b2 c3 c1");
        assertThat(text("[data-problem]")).contains("move 6", "already won");
        assertThat(text("#readings")).isEmpty();
    }

    @Test
    void redStaysRedWhereYellowStarted() {
        open("");
        paste("......./......./......./......./...Y.../..RY...");
        assertThat(text("#answers")).doesNotContain("Y is X, R is O");
        browser.executeScript("[...answers.children].find((each) => each.textContent.includes('O started')).click()");
        assertThat(verdict() + cells(".X")).isEqualTo("reachable[c1]");
    }
}
