package kinarow.cli.grade.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinarow.Cell;
import kinarow.Game;
import kinarow.Play;
import kinarow.cli.grade.run.Deadline;
import kinarow.cli.grade.run.Exchange;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.grade.run.TimeLimit;
import kinarow.cli.io.Failure;
import kinarow.wording.Quote;

/**
 * A bot for Gomocup. Real ones need a little less than the protocol allows: lines that end in LF alone, a fresh process
 * for each {@code BOARD}, and no {@code INFO} that can be done without. Whatever else they print is passed over.
 */
final class GomocupBot implements Convention {
    private static final Pattern MOVE = Pattern.compile("(SUGGEST )?(-?\\d{1,9}) *, *(-?\\d{1,9})");
    private static final String READY = "OK";

    /** A bot that is told its time may use all of it, and then needs a moment to say its move. */
    private static final double SECONDS_TO_SPARE = 1;

    private final Program program;
    private final Game game;
    private final Protocol protocol;

    private GomocupBot(Program program, Game game) {
        this.program = program;
        this.game = game;
        TimeLimit limit = program.timeLimit();
        double seconds = limit.seconds() + (limit.isGiven() ? SECONDS_TO_SPARE : 0);
        protocol = new Protocol(SUBJECT, this::start, Protocol.Pace.ONE_QUESTION, seconds);
    }

    static GomocupBot load(Program program, Game game) {
        if (game.k() != Game.gomoku().k() || game.gravity()) {
            throw new Failure("Gomocup's protocol is for Gomoku, not for " + game);
        }
        GomocupBot bot = new GomocupBot(program, game);
        bot.start().close();
        return bot;
    }

    private Exchange start() {
        String start = game.width() == game.height()
                ? "START " + game.width()
                : "RECTSTART " + game.width() + "," + game.height();
        Exchange exchange = program.start(new Reading());
        try {
            Reply reply = exchange.ask(start, new Deadline(protocol.seconds()));
            if (!reply.text().equals(READY)) {
                throw reply.asFailure(SUBJECT, " when it was told " + start);
            }
        } catch (Failure e) {
            exchange.close();
            throw e;
        }
        if (game.exact()) {
            exchange.tell(List.of("INFO rule 1"));
        }
        if (program.timeLimit().isGiven()) {
            exchange.tell(List.of(
                    "INFO timeout_turn " + Math.round(1000 * program.timeLimit().seconds())));
        }
        return exchange;
    }

    /** The lines of one process. It answers {@code START}, and after that only with moves. */
    private final class Reading implements Exchange.Reading {
        private boolean isReady;

        @Override
        public Optional<Reply> of(String line, Exchange exchange) {
            Matcher move = MOVE.matcher(line);
            if (line.startsWith("ERROR") || (!isReady && line.startsWith("UNKNOWN"))) {
                return Optional.of(new Reply(Reply.Kind.ERROR, "answered " + Quote.shortened(line, 200)));
            } else if (!isReady) {
                isReady = line.startsWith(READY);
                return isReady ? Optional.of(new Reply(Reply.Kind.ANSWER, READY)) : Optional.empty();
            } else if (!move.matches()) {
                return Optional.empty();
            } else if (move.group(1) != null) {
                exchange.tell(List.of("PLAY " + move.group(2) + "," + move.group(3)));
                return Optional.empty();
            }
            int x = Integer.parseInt(move.group(2));
            int y = Integer.parseInt(move.group(3));
            if (x < 0 || y < 0 || x >= game.width() || y >= game.height()) {
                return Optional.of(new Reply(
                        Reply.Kind.INVALID, "answered " + line + ", which is off the " + game.size() + " board"));
            }
            return Optional.of(new Reply(Reply.Kind.ANSWER, new Cell(x, game.height() - 1 - y).toString()));
        }
    }

    @Override
    public Protocol protocol() {
        return protocol;
    }

    @Override
    public String question(Play play) {
        List<Cell> moves = play.moves();
        if (moves.size() < 2) {
            return moves.isEmpty() ? "BEGIN" : nextQuestion(play);
        }
        List<String> lines = new ArrayList<>(List.of("BOARD"));
        for (int at = 0; at < moves.size(); at++) {
            boolean isOwn = (moves.size() - at) % 2 == 0;
            lines.add(coordinates(moves.get(at)) + (isOwn ? ",1" : ",2"));
        }
        lines.add("DONE");
        return String.join("\n", lines);
    }

    @Override
    public String nextQuestion(Play play) {
        return "TURN " + coordinates(play.moves().get(play.moves().size() - 1));
    }

    private String coordinates(Cell cell) {
        return cell.column() + "," + (game.height() - 1 - cell.row());
    }

    @Override
    public void endGame(Exchange exchange) {
        exchange.ask("END", new Deadline(SECONDS_TO_SPARE));
    }
}
