package kinarow.web;

import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/** Tells TeaVM to put the opening book inside the WebAssembly that it makes. */
public final class BookSupplier implements ResourceSupplier {
    @Override
    public String[] supplyResources(ResourceSupplierContext context) {
        return new String[] {"kinarow/solve/book.bin"};
    }
}
