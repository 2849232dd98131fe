package kinarow.cli.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinarow.Game;
import kinarow.cli.records.Content;
import kinarow.cli.records.Entry;
import kinarow.cli.records.Layout;
import kinarow.internal.Quote;
import kinarow.options.Options;
import kinarow.text.Reading;
import kinarow.text.Symbols;

/** How a file is read, as its first records show it. */
record Description(Layout layout, List<Entry> start) {

    /** The first board that shows most of the symbols. A header that names the cells leaves no order open, as labels do. */
    Optional<Reading> usual() {
        return start.stream()
                .flatMap(Entry::contents)
                .flatMap(content ->
                        Stream.ofNullable(content instanceof Content.Position board ? board.reading() : null))
                .max(Comparator.comparing(
                        each -> each.board().cells().chars().distinct().count()))
                .map(most ->
                        layout.namesCells() ? new Reading(most.board(), most.symbols(), Reading.Form.LABELLED) : most);
    }

    String text(Options given) {
        List<Game> games = start.stream()
                .flatMap(Entry::contents)
                .map(Content::game)
                .distinct()
                .toList();
        String game = games.isEmpty() ? "" : games.get(0) + (games.size() > 1 ? ", among others; " : "; ");
        return game
                + layout.describe()
                + usual().map(usual -> text(usual.symbols(), given)).orElse("");
    }

    private String text(Symbols symbols, Options given) {
        return "; symbols " + Quote.escaped(symbols.toString())
                + (symbols.empty().isEmpty() ? "(blank)" : "") + " for X, O and empty"
                + (layout.namesCells() ? "" : "; order " + given.order().code())
                + (given.isRelative() ? "; X's symbol is the player to move" : "");
    }
}
