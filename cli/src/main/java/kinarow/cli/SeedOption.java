package kinarow.cli;

/** The option that says which sample is drawn. */
final class SeedOption {
    private final Option<Long> option;

    SeedOption(Syntax syntax) {
        option = syntax.number("--seed", "S", Long.class, "Seed of the sample (default 1).");
    }

    long value() {
        return option.or(1L);
    }
}
