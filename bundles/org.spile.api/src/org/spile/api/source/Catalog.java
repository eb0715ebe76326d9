package org.spile.api.source;

import java.util.List;

/** What a source knows about its objects. */
public interface Catalog {
    /** An object's name and description. */
    record Entry(String name, String description) {}

    /** Objects whose name or description contains the pattern, in which {@code *} stands for any run. */
    List<Entry> search(String pattern, int limit);

    /** Throws, with the reason, for an object that does not exist or cannot be read. */
    SourceObject describe(String name);
}
