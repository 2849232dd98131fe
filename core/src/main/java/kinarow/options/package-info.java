/** The options that the command line, the module and the page share, and which others to offer. No part of the API. */
@NullMarked
package kinarow.options;

import org.jspecify.annotations.NullMarked;
