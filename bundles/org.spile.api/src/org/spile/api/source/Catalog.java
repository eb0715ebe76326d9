package org.spile.api.source;

import java.util.List;
import org.spile.api.SpileException;
import org.spile.api.data.Column;

/** What a source knows about its objects. */
public interface Catalog {
    /** An object's name and description. */
    record Entry(String name, String description) {}

    /** Objects whose name or description contains the pattern, in which {@code *} stands for any run. */
    List<Entry> search(String pattern, int limit);

    /** Throws, with the reason, for an object that does not exist or cannot be read. */
    SourceObject describe(String name);

    /** Like {@link #search}, for SAP's data elements. */
    default List<Entry> searchDataElements(String pattern, int limit) {
        throw noDictionary();
    }

    /** Its type and label, as a column of its name. */
    default Column dataElement(String name) {
        throw noDictionary();
    }

    private static SpileException noDictionary() {
        return SpileException.invalid(
                "Only an SAP source has data elements. Choose one that has a client, or give the type directly.");
    }
}
