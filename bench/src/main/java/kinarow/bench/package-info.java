/** Benchmarks and their baselines. None of this is part of the product. */
@NullMarked
package kinarow.bench;

import org.jspecify.annotations.NullMarked;
