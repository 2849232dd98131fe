package kinarow.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The options of a call from JavaScript, each as text, or null where it was not given. */
interface Settings extends JSObject {
    @JSProperty
    @Nullable
    String getGame();

    @JSProperty
    @Nullable
    String getSize();

    @JSProperty("k")
    @Nullable
    String getK();

    @JSProperty
    @Nullable
    String getGravity();

    @JSProperty
    @Nullable
    String getExact();

    @JSProperty
    @Nullable
    String getFirst();

    @JSProperty
    @Nullable
    String getSymbols();

    @JSProperty
    @Nullable
    String getOrder();

    @JSProperty
    @Nullable
    String getBase();

    @JSProperty
    @Nullable
    String getMaxSteps();
}
