package kinarow.cli.grade.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import kinarow.Game;
import kinarow.Play;
import kinarow.Starter;
import kinarow.cli.grade.run.Deadline;
import kinarow.cli.grade.run.Exchange;
import kinarow.cli.grade.run.Interview;
import kinarow.cli.grade.run.Program;
import kinarow.cli.grade.run.Protocol;
import kinarow.cli.grade.run.Reply;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Progress;
import kinarow.options.Options;
import org.jspecify.annotations.Nullable;

/** A program behind its convention. It answers single positions, and plays whole games. */
public final class Bot implements Contestant {
    private static final int POSITIONS_FOR_HISTORY = 6;

    /** A bot that fails by chance is unlikely to do so this often in one position. */
    private static final int TIMES_FOR_HISTORY = 5;

    public record Response(Reply reply, Attempt attempt) {}

    public final Convention convention;
    private final Game game;
    private final Interview interview;
    private volatile @Nullable MoveReading reading;

    /** Throws a {@link Failure} if the program does not load. */
    public Bot(Program program, Options given, Progress progress) {
        game = given.choice().game();
        convention = Convention.of(program, given);
        interview = new Interview(program, convention.protocol(), progress);
        if (convention.hasKnownNumbers()) {
            reading = new MoveReading(convention.reader(game, List.of()));
        }
    }

    public static void requireStarter(Game game) {
        if (game.first() == Starter.EITHER) {
            throw new Failure("a bot must know whose turn it is from the board, so --first must be x or o");
        }
    }

    /** It can play games only once its numbers are known, or it has been asked about enough positions to show them. */
    public boolean canPlay() {
        return reading != null;
    }

    /** Puts it into each position. Nothing for those that were left when it had failed too often. */
    public List<Optional<Response>> ask(List<Play> plays) {
        List<Optional<Reply>> replies =
                interview.ask(plays.stream().map(convention::question).toList());
        if (reading == null) {
            reading = new MoveReading(convention.reader(
                    game, replies.stream().flatMap(Optional::stream).toList()));
        }
        List<Optional<Response>> responses = new ArrayList<>();
        for (int at = 0; at < plays.size(); at++) {
            Play play = plays.get(at);
            responses.add(replies.get(at).map(reply -> new Response(reply, read(play, reply))));
        }
        return responses;
    }

    private Attempt read(Play play, Reply reply) {
        return Objects.requireNonNull(reading).of(play, reply);
    }

    /** Whether it always fails when it is put into some position in which it made a legal move in its own game. */
    public boolean needsHistory(List<PlayedGame> games) {
        List<Play> positions = games.stream()
                .flatMap(played -> played.ownPositions().stream())
                .filter(play -> play.board().stones() > 1)
                .toList();
        int count = Math.min(POSITIONS_FOR_HISTORY, positions.size());
        for (int at = 0; at < count; at++) {
            if (alwaysFails(positions.get(at * positions.size() / count))) {
                return true;
            }
        }
        return false;
    }

    private boolean alwaysFails(Play play) {
        for (int time = 0; time < TIMES_FOR_HISTORY; time++) {
            Reply reply = convention.protocol().askAlone(convention.question(play));
            if (read(play, reply) instanceof Attempt.Legal || reply.kind() == Reply.Kind.TIMED_OUT) {
                return false;
            }
        }
        return true;
    }

    /** It is loaded once for the game. A command that does not flush is run anew for each move. */
    @Override
    public Seat join(Random random) {
        Protocol protocol = convention.protocol();
        return new Seat() {
            private @Nullable Exchange exchange;
            private boolean hasFailed;

            @Override
            public Attempt move(Play play) {
                String question = exchange == null ? convention.question(play) : convention.nextQuestion(play);
                if (!interview.answersAtOnce(question)) {
                    return read(play, protocol.askAlone(question));
                } else if (exchange == null) {
                    exchange = protocol.starter().get();
                }
                Reply reply = exchange.ask(question, new Deadline(protocol.seconds()));
                hasFailed = reply.isLast();
                return read(play, reply);
            }

            @Override
            public void close() {
                try (Exchange last = exchange) {
                    if (last != null && !hasFailed) {
                        convention.endGame(last);
                    }
                }
            }
        };
    }
}
