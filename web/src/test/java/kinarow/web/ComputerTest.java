package kinarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kinarow.Game;
import kinarow.Play;
import kinarow.Solver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Playing against the computer. After X in a corner, only the centre draws. */
class ComputerTest extends Browser {
    private static void awaitTurn() {
        await("byId('turn').ariaBusy === 'false'");
    }

    @Test
    void itRepliesByItselfWithNoMarksAndUndoTakesTheReplyToo() {
        open("");
        click("#player-O [value=hard]", "a3");
        awaitTurn();
        assertThat(browser.getCurrentUrl()).endsWith("moves=a3,b2&o=hard");
        assertThat(cells(".to-draw, .to-win, .to-loss")).isEmpty();
        click("#undo");
        assertThat(board()).isEqualTo(".../.../...");
        click("#redo");
        assertThat(board()).isEqualTo("X../.O./...");
    }

    @Test
    void itNeverRepliesWhileTheUserLooksBack() throws InterruptedException {
        open("game=tictactoe&moves=a3,b2,c1,b1&at=1&o=perfect");
        assertThat(text("#turn")).isEqualTo("O to move");
        Thread.sleep(600);
        assertThat(browser.getCurrentUrl()).endsWith("moves=a3,b2,c1,b1&at=1&o=perfect");
    }

    @Test
    void aFinishedGameOffersItsReviewAndTakesNoMoreStones() {
        open("game=tictactoe&moves=a3,b3,a2,b2&x=easy");
        awaitTurn();
        click("c1");
        assertThat(text("#note")).contains("X has won", "picker");
        assertThat(text("#moves")).isEqualTo("a3 b3 a2 b2 a1");
        click("#offer-review");
        await("byId('summary').textContent");
        click("#summary");
        assertThat(board()).isEqualTo("X../.../...");
        assertThat(text("#announcer")).contains("blunder by O");
    }

    /** The library's own line of best moves is the one that must be played, however soon the button is clicked. */
    @Test
    void theBestMoveWaitsForItsProofAndNoClickIsDropped() {
        Game game = Game.connectFour();
        Solver solver = new Solver(game);
        Play play = game.start()
                .drop(3)
                .drop(3)
                .drop(3)
                .drop(3)
                .drop(3)
                .drop(2)
                .drop(4)
                .drop(2)
                .drop(2);
        open("game=connect4&perfect=1&moves=" + play.moves().toString().replaceAll("[\\[\\] ]", ""));
        browser.executeScript("for (const time of [1, 2, 3]) document.getElementById('play-best').click()");
        for (int move = 0; move < 3; move++) {
            play = play.move(solver.solve(play).best().get(0));
        }
        await("document.querySelectorAll('.X, .O').length === 12");
        assertThat(board()).isEqualTo(play.toString());
    }

    @Test
    @Tag("slow")
    void gomokuIsReviewedAndOnlyWhatIsDecidedIsMarked() {
        open("game=gomoku&moves=h8,h9,i8,i9,j8,a1,g8,k8,f8&at=5&perfect=1");
        await("byId('outlook').ariaBusy === 'false'");
        assertThat(text("#summary")).startsWith("X had a forced win from move 7 on");
        assertThat(text("#moves")).startsWith("h8 h9 i8 i9 j8 a1?");
        assertThat(cells(".cell:not(.X, .O, .to-loss)")).isNotEmpty().isSubsetOf("g8", "k8");
        assertThat(cells(".to-undecided")).isEmpty();
    }

    @Test
    @Tag("slow")
    void onAPhoneAllThatPlayNeedsIsInViewAndNoButtonMoves() {
        screen(360, 640);
        for (String game : List.of("tictactoe", "connect4", "gomoku")) {
            open("game=" + game);
            assertThat(List.of("#board", "#turn", "#undo", "#player-O"))
                    .as(game)
                    .allMatch(part -> isInside(part, ""));
        }
        open("game=connect4&moves=d1,d2&perfect=1");
        String places = "return ['play-best', 'back', 'copy-link'].map((id) => document.getElementById(id).offsetTop)";
        await("byId('outlook').ariaBusy === 'false'");
        Object before = browser.executeScript(places);
        assertThat(browser.executeScript("document.querySelector('[data-cell=a1]').click(); " + places))
                .isEqualTo(before);
        await("byId('outlook').ariaBusy === 'false'");
        assertThat(browser.executeScript(places)).isEqualTo(before);
    }
}
