package kinarow.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;

/** An option or parameter of a command, and what the command line gave for it. */
record Option<T>(String name, ArgSpec spec) {

    @Nullable
    T orNull() {
        return spec.getValue();
    }

    Optional<T> value() {
        return Optional.ofNullable(orNull());
    }

    T or(T otherwise) {
        return value().orElse(otherwise);
    }

    /** For a flag, whether it is on. */
    boolean isGiven() {
        return orNull() != null && !Boolean.FALSE.equals(orNull());
    }
}
