package kinarow.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** A board or a list of moves from JavaScript: text, or else the elements of an array. */
interface Argument extends JSObject {
    @JSProperty
    @Nullable
    String getText();

    @JSProperty
    JSArray<JSArray<JSString>> getRows();

    /** Whether the text is a board that kinarow wrote, to which no symbols, order or point of view apply. */
    @JSProperty
    boolean isCanonical();
}
