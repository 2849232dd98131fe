package kinarow.bench;

import static kinarow.bench.Commands.JAVA;
import static kinarow.bench.Commands.inC;
import static kinarow.bench.Table.requireAgreement;

import java.util.List;

/** Times the commands that read no file. */
final class CommandRows {
    private CommandRows() {}

    static void startup() throws Exception {
        String hello = JAVA + "-cp bench/target/classes " + Hello.class.getName();
        List<Timing> times = Timing.of(41, "./kinarow check XOX/O.O/XOX", hello);
        requireAgreement("moves:", times.get(0).lastLine().split(" ", -1)[0]);
        Table.print("`check` of one board", times.get(0), times.get(1).seconds());
    }

    static void bots() throws Exception {
        bot("every tic-tac-toe position", "tictactoe", 4520);
        bot("games and 300 positions of Connect Four", "connect4", 300);
        bot("games and 300 positions of Gomoku", "gomoku", 300);
        String match = "./kinarow match --game connect4 " + inC("leftmost") + " hard | head -n 1";
        Timing time = Timing.of(3, match).get(0);
        requireAgreement("hard is stronger.", time.lastLine());
        Table.print("`match`, 100 games of Connect Four against `hard`, with reviews", time);
    }

    /** The bot takes no time to speak of, so what is left is kinarow's own. */
    private static void bot(String work, String game, int positions) throws Exception {
        String command = "./kinarow grade --bot --json --game " + game + " -- " + inC("leftmost");
        Timing time = Timing.of(3, command).get(0);
        requireAgreement(true, time.lastLine().contains("\"positions\":" + positions + ","));
        requireAgreement(true, time.lastLine().contains("\"unanswered\":0,"));
        Table.print("`grade --bot`, " + work, time);
    }
}
