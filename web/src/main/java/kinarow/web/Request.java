package kinarow.web;

import java.util.Optional;
import kinarow.Game;
import kinarow.GameChoice;
import kinarow.Size;
import kinarow.Starter;
import kinarow.text.BoardReader;
import kinarow.text.MoveReader;
import kinarow.text.Order;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/** What the options of a call come to. Making one throws {@link IllegalArgumentException} if any is bad. */
final class Request {
    final GameChoice choice;
    final BoardReader boards;
    final MoveReader moves;

    Request(Settings settings) {
        boolean gravity = "true".equals(settings.getGravity());
        boolean exact = "true".equals(settings.getExact());
        Starter first = given(settings.getFirst()).map(Starter::parse).orElse(Starter.X);
        long steps = given(settings.getMaxSteps())
                .map(text -> whole("maxSteps", text, 18))
                .orElse(Game.DEFAULT_MAX_STEPS);
        Order order = given(settings.getOrder()).map(Order::parse).orElse(Order.ROWS);

        GameChoice open = GameChoice.open()
                .withRules(game -> game.withGravity(gravity || game.gravity())
                        .withExact(exact)
                        .withFirst(first)
                        .withMaxSteps(steps));
        GameChoice named = given(settings.getGame()).map(open::withName).orElse(open);
        GameChoice sized =
                given(settings.getSize()).map(Size::parse).map(named::withSize).orElse(named);
        choice = given(settings.getK())
                .map(text -> sized.withK((int) whole("k", text, 9)))
                .orElse(sized);

        BoardReader reader = BoardReader.of(choice).withOrder(order);
        boards = given(settings.getSymbols())
                .map(Symbols::parse)
                .map(reader::withSymbols)
                .orElse(reader);
        moves = MoveReader.of(choice.game())
                .withOrder(order)
                .withBase(given(settings.getBase()).map(Request::base).orElse(MoveReader.Base.NONE));
    }

    private static Optional<String> given(@Nullable String option) {
        return Optional.ofNullable(option);
    }

    private static long whole(String name, String text, int digits) {
        if (text.length() > digits || !text.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw new IllegalArgumentException(
                    name + " must be a whole number of up to " + digits + " digits, not " + text);
        }
        return Long.parseLong(text);
    }

    private static MoveReader.Base base(String text) {
        return switch (text) {
            case "0" -> MoveReader.Base.ZERO;
            case "1" -> MoveReader.Base.ONE;
            default -> throw new IllegalArgumentException("base is 0 or 1, not " + text);
        };
    }
}
