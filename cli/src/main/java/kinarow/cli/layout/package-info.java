/**
 * Finds how a file is laid out, from a sample of it. Records come first: a line is set aside only after some records have
 * been read, and only if it is unlike them. Start at {@link kinarow.cli.layout.LayoutFinder}.
 */
@NullMarked
package kinarow.cli.layout;

import org.jspecify.annotations.NullMarked;
