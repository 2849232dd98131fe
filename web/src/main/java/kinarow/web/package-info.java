/** The web page, and the part of the core that its script calls. */
@NullMarked
package kinarow.web;

import org.jspecify.annotations.NullMarked;
