package kinarow.cli.audit;

import java.util.Comparator;
import java.util.List;
import kinarow.Board;
import kinarow.Game;
import kinarow.cli.records.Content;
import kinarow.cli.records.Entry;
import kinarow.cli.records.Layout;
import kinarow.internal.Quote;
import kinarow.options.Options;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** How a file is read, as its first records show it. */
record Description(Layout layout, List<Content> contents) {
    static Description of(Layout layout, List<Entry> start) {
        return new Description(
                layout,
                start.stream()
                        .filter(Entry.Found.class::isInstance)
                        .map(entry -> ((Entry.Found) entry).content())
                        .toList());
    }

    /** The first board that shows most of the symbols. A header that names the cells leaves no order open, as labels do. */
    Reading usual() {
        Reading reading = contents.stream()
                .filter(Content.Position.class::isInstance)
                .map(content -> ((Content.Position) content).reading())
                .max(Comparator.comparing(each -> "XO."
                        .chars()
                        .filter(cell -> each.board().cells().indexOf(cell) >= 0)
                        .count()))
                .orElse(new Reading(Board.empty(1, 1), Symbols.parse("X,O,."), Reading.Form.ROWS));
        return layout.namesCells() ? new Reading(reading.board(), reading.symbols(), Reading.Form.LABELLED) : reading;
    }

    String text(Options given) {
        List<Game> games = contents.stream().map(Content::game).distinct().toList();
        String start = games.isEmpty() ? "" : games.get(0) + (games.size() > 1 ? ", among others; " : "; ");
        if (contents.stream().noneMatch(Content.Position.class::isInstance)) {
            return start + layout.describe();
        }
        return start + layout.describe() + "; symbols "
                + Quote.escaped(usual().symbols().toString())
                + (usual().symbols().empty().isEmpty() ? "(blank)" : "") + " for X, O and empty"
                + (layout.namesCells() ? "" : "; order " + given.order().code())
                + (given.isRelative() ? "; X's symbol is the player to move" : "");
    }
}
