package org.spile.cli;

import org.spile.api.SpileException;
import org.spile.api.data.Values;

/** SOURCE:OBJECT, as it is typed. */
record ObjectRef(String source, String object) {
    static ObjectRef parse(String text) {
        String[] parts = text.split(":", 2);
        if (parts.length < 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
            throw SpileException.usage(Values.quote(text) + " names no source object. Write it like ERP:BSEG.");
        }
        return new ObjectRef(parts[0], parts[1]);
    }
}
