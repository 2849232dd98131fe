package kinarow.internal;

import java.util.LinkedHashMap;
import java.util.Optional;

/** The fields of a JSON object, in the order that they are given. */
public final class Fields extends LinkedHashMap<String, Object> {
    private static final long serialVersionUID = 1;

    /** An {@link Optional} stands for its value, and an empty one for no field. */
    public Fields with(String key, Object value) {
        (value instanceof Optional<?> optional ? optional : Optional.of(value)).ifPresent(given -> put(key, given));
        return this;
    }

    public Fields withIf(boolean isWanted, String key, Object value) {
        return isWanted ? with(key, value) : this;
    }
}
