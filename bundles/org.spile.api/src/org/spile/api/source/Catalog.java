package org.spile.api.source;

import java.util.List;
import java.util.Optional;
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

    default Domain domainOf(String dataElement) {
        throw noDictionary();
    }

    /** The one SAP client that is read; empty for all clients, and for a source that has none. */
    default Optional<String> client() {
        return Optional.empty();
    }

    /** SAP's keys for the languages of texts: the source's own, and then its fallback. */
    default List<String> languages() {
        return List.of("E", "D");
    }

    private static SpileException noDictionary() {
        return SpileException.invalid(
                "Only an SAP source has data elements. Choose one that has a client, or give the type directly.");
    }
}
