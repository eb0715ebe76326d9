package org.spile.api.storage;

import java.io.Serializable;
import java.util.List;

/** What one attempt at a split has staged. */
public record Fragment(List<Part> parts) implements Serializable {
    /** @param name means something to the storage only: a file's path, say */
    public record Part(String name, long rows, long bytes) implements Serializable {}
}
