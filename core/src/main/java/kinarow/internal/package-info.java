/** Quoting and wording that the command line and the page share with the library. No part of its API. */
@NullMarked
package kinarow.internal;

import org.jspecify.annotations.NullMarked;
