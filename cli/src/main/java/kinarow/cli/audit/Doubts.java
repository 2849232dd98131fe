package kinarow.cli.audit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kinarow.Screener;
import kinarow.cli.io.Failure;
import kinarow.cli.io.Remedy;
import kinarow.cli.records.Content;
import kinarow.cli.records.Entry;
import kinarow.cli.records.NumberingCounts;
import kinarow.options.Advisor;
import kinarow.options.BoardSample;
import kinarow.options.Offer;
import kinarow.options.Options;
import kinarow.options.Setting;
import kinarow.text.Reading;

/**
 * Gathers what would show that a file was meant otherwise than it is read: in another order, say, or from another base.
 */
final class Doubts {
    final BoardSample boards = new BoardSample();
    private final NumberingCounts bases = new NumberingCounts();
    private final Checks checks;
    private final Options given;
    private long moves;
    private long illegal;
    private long illegalOtherWay;

    Doubts(Checks checks) {
        this.checks = checks;
        given = checks.read().given();
    }

    /** The first rows are weighed before they are reported. Only their moves need judging for that. */
    static Doubts about(List<Entry> start, Checks checks) {
        Doubts doubts = new Doubts(checks);
        Judge judge = new Judge(new Checks(checks.read(), checks.meanings(), false, false));
        for (Entry entry : start) {
            if (checks.hasMove() && entry instanceof Entry.Found found) {
                doubts.add(judge.judge(found));
            } else {
                doubts.add(entry);
            }
        }
        return doubts;
    }

    private void add(Entry entry) {
        bases.add(entry);
        if (entry instanceof Entry.Found found && found.content() instanceof Content.Position position) {
            boards.add(position.game().size(), Screener.masks(position.reading().board()));
        }
    }

    void add(Result result) {
        add(result.entry());
        if (result.holds(Turn::hasMove)) {
            moves++;
            illegal += result.is(Mark.ILLEGAL_ACTION) ? 1 : 0;
            illegalOtherWay += result.isLegalOtherWay() ? 0 : 1;
        }
    }

    /**
     * Throws a question if the records fit other options far better. {@code where} says which they are.
     *
     * @return a hint, where the boards are too few for a question but all of them would pass in another order
     */
    Optional<String> weigh(Optional<Reading> usual, String where) {
        if (!given.has(Setting.BASE)) {
            bases.base("record");
        }
        Optional<String> hint = Optional.empty();
        if (usual.isPresent()) {
            Advisor advisor = advisor(usual.get());
            requireBestReading(advisor, usual.get(), where);
            hint = hint(advisor, usual.get());
        }
        requireBestTiming();
        return hint;
    }

    private void requireBestTiming() {
        if (illegalOtherWay <= Advisor.mostFailuresOfFarBetter(moves, illegal)) {
            Timing timing = checks.timing();
            String field = checks.read().extras().getOrDefault(timing.field, "");
            throw new Failure("as " + timing.words + ", " + illegal + " of " + moves + " are illegal, but as "
                    + timing.other().words + " " + (illegalOtherWay == 0 ? "none" : "only " + illegalOtherWay)
                    + " are; give " + Remedy.option(timing.other().field.option, field) + " instead");
        }
    }

    private Optional<String> hint(Advisor advisor, Reading usual) {
        if (advisor.records() >= Advisor.FEWEST_RECORDS || advisor.failures() == 0) {
            return Optional.empty();
        }
        return advisor.readings(usual.symbols(), orderMatters(usual), 0).stream()
                .filter(offer -> !offer.options().containsKey(Setting.SYMBOLS))
                .findFirst()
                .map(offer -> "with " + Remedy.options(offer) + " every board would pass");
    }

    private Advisor advisor(Reading usual) {
        Advisor advisor = new Advisor(given);
        boards.forEach((board, count) -> advisor.addBoard(board, usual.symbols(), usual.form(), count));
        return advisor;
    }

    /** Without gravity, turning a square board over changes no verdict. */
    private boolean orderMatters(Reading usual) {
        boolean isSquare = usual.board().width() == usual.board().height();
        return usual.form() != Reading.Form.LABELLED && (given.choice().game().gravity() || !isSquare);
    }

    private void requireBestReading(Advisor advisor, Reading usual, String where) {
        List<Offer> offers = advisor.farBetter(usual.symbols(), orderMatters(usual));
        if (!offers.isEmpty()) {
            String better = offers.stream()
                    .map(offer -> "with " + Remedy.options(offer)
                            + (offer.failures() == 0 ? " none do" : " only " + offer.failures() + " do"))
                    .collect(Collectors.joining(", "));
            String keep = offers.stream()
                    .map(offer -> offer.isAboutStarter() ? "--first x" : "--order rows")
                    .distinct()
                    .collect(Collectors.joining(" "));
            throw new Failure("as read, " + advisor.failures() + " of " + advisor.records() + " boards " + where
                    + " fail, but " + better + "; give " + (offers.size() == 1 ? "that" : "one of those") + ", or "
                    + keep + " to keep this reading");
        }
    }
}
