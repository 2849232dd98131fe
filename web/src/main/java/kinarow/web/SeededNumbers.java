package kinarow.web;

import java.util.function.DoubleSupplier;

/** Numbers from 0 up to 1 that follow from a seed. TeaVM's {@code Random} ignores its own. */
final class SeededNumbers implements DoubleSupplier {
    private static final double WHOLE = 0x1p53;

    private long state;

    SeededNumbers(double seed) {
        state = (long) (seed * WHOLE);
    }

    /** The shift mixes in the seed's high bits, and the multiplier is that of Knuth's generator for 64 bits. */
    @Override
    public double getAsDouble() {
        state = (state ^ state >>> 29) * 6364136223846793005L + 1442695040888963407L;
        return (double) (state >>> 11) / WHOLE;
    }
}
