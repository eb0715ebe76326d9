package org.spile.api.source;

import java.util.List;
import java.util.Set;

/** A DSO's activations, and the images that each has left in its change log. Every call sees the source as it is now. */
public interface ActivationLog {
    String DELTA = "changelog";

    /** The DSO's field that says what an image means. */
    String RECORD_MODE = "RECORDMODE";

    /** A field of {@link #images}, if the log has record modes. */
    String MODE = "SPILE_MODE";

    /** An image's place among those of its key, with 1 for the last. */
    String AGE = "SPILE_AGE";

    /** Its place among all, with 1 for the first. */
    String ORDER = "SPILE_ORDER";

    /** @param time rises with each activation, as text */
    record Entry(String id, String time, boolean finished) {}

    /** Oldest first. */
    List<Entry> activations();

    /** Those of these activations that have images, or are known to have changed nothing. */
    Set<String> intact(List<String> ids);

    /**
     * Names an object, for this session only, with the DSO's fields.
     *
     * @param ids oldest first
     * @param leftOut record modes
     */
    String images(List<String> ids, List<String> leftOut);
}
